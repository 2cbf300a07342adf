import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { announce } from "../lib/announce";
import { Button } from "../ui/button";
import { CheckField, TextField } from "../ui/field";
import { LongText } from "../ui/long-text";
import { RewordedField } from "./parts";
import {
  moveItem,
  type Option,
  type PartProps,
  removeAt,
  replaceAt,
  replacedText,
  TEXT_LIMIT,
} from "./source";

export interface OptionListProps extends PartProps {
  /** The options of the version that is being edited. */
  stored: Option[];
}

export function OptionList({ source, change, stored }: OptionListProps) {
  const { options } = source;
  const list = useRef<HTMLDivElement>(null);
  // Fields keep their places while options move through them, so the focus has to follow.
  const [focus, setFocus] = useState<{ index: number; control: string }>();
  useLayoutEffect(() => {
    if (!focus) return;
    const group = list.current?.children[focus.index];
    const enabled = (control: string) => group?.querySelector<HTMLElement>(`${control}:enabled`);
    (enabled(focus.control) ?? enabled("button"))?.focus();
  }, [focus]);

  function move(from: number, to: number) {
    change({ options: moveItem(options, from, to) });
    setFocus({ index: to, control: to < from ? "[name=up]" : "[name=down]" });
    announce(`Option ${from + 1} is now option ${to + 1}.`);
  }
  function remove(index: number) {
    change({ options: removeAt(options, index) });
    setFocus({ index, control: "textarea" });
    announce(`Option ${index + 1} is removed.`);
  }
  function add() {
    change({ options: [...options, {}] });
    setFocus({ index: options.length, control: "textarea" });
  }
  return (
    <div ref={list} class="stack">
      {options.map((_, index) => (
        <OptionFields key={index} index={index} source={source} change={change} stored={stored}>
          <Button
            variant="quiet"
            name="up"
            disabled={index === 0}
            onClick={() => move(index, index - 1)}
          >
            Move up
          </Button>
          <Button
            variant="quiet"
            name="down"
            disabled={index === options.length - 1}
            onClick={() => move(index, index + 1)}
          >
            Move down
          </Button>
          <Button variant="quiet" onClick={() => remove(index)}>
            Remove
          </Button>
        </OptionFields>
      ))}
      <div class="actions">
        <Button onClick={add}>Add an option</Button>
      </div>
    </div>
  );
}

interface OptionProps extends OptionListProps {
  index: number;
  /** The buttons that move or remove it. */
  children: ComponentChildren;
}

function OptionFields({ source, change, stored, index, children }: OptionProps) {
  const option = source.options[index] ?? {};
  const { text = "", why = "", claim = "", correct, pinned } = option;
  const replaced = replacedText(stored, source.options, option);
  const reworded = replaced !== undefined && option.reworded_from === replaced;
  const set = (fields: Option) => change({ options: replaceAt(source.options, index, fields) });
  const retype = (text: string) =>
    set(text === option.reworded_from ? { text, reworded_from: undefined } : { text });
  return (
    <fieldset class="editor-group stack">
      <legend>Option {index + 1}</legend>
      <LongText label="Text" limit={TEXT_LIMIT} value={text} onChange={retype} />
      {replaced !== undefined && (
        <RewordedField
          before={replaced}
          checked={reworded}
          onChange={(checked) => set({ reworded_from: checked ? replaced : undefined })}
        />
      )}
      <LongText label="Reason" limit={TEXT_LIMIT} value={why} onChange={(why) => set({ why })} />
      {(source.lab || claim) && (
        <TextField
          label="Claim"
          hint="What the lab would show if this were the best answer."
          autocapitalize="none"
          spellcheck={false}
          value={claim}
          onInput={(event) => set({ claim: event.currentTarget.value })}
        />
      )}
      <div class="option-marks">
        <CheckField
          label="Right answer"
          checked={!!correct}
          onChange={(correct) => set({ correct })}
        />
        <CheckField
          label="Pin in place"
          checked={!!pinned}
          onChange={(pinned) => set({ pinned })}
        />
      </div>
      <div class="actions">{children}</div>
    </fieldset>
  );
}
