import { useId, useRef } from "preact/hooks";
import type { Question } from "../api/types";
import { useShortcut } from "../keyboard/shortcuts";
import { announce } from "../lib/announce";
import { inWords } from "../lib/format";
import { excerpt } from "../rich-text/excerpt";
import { Icon } from "../ui/icon";
import { RichText } from "../ui/rich-text";

interface OptionPickerProps {
  question: Question;
  chosen: string[];
  onChange(chosen: string[]): void;
  struck?: string[];
  /** If given, each option can be struck out. An option is never both struck out and chosen. */
  onStrike?(struck: string[]): void;
}

const without = (ids: string[], id: string) => ids.filter((other) => other !== id);

/** A question's stem and options, as native radio buttons or check boxes. */
export function OptionPicker(props: OptionPickerProps) {
  const { question, chosen, onChange, struck = [], onStrike } = props;
  const id = useId();
  const multiple = question.kind === "multi";

  function toggle(option: string) {
    if (struck.includes(option)) onStrike?.(without(struck, option));
    if (!multiple) onChange([option]);
    else onChange(chosen.includes(option) ? without(chosen, option) : [...chosen, option]);
  }

  function strike(option: string, words: string) {
    const restoring = struck.includes(option);
    onStrike?.(restoring ? without(struck, option) : [...struck, option]);
    if (!restoring && chosen.includes(option)) onChange(without(chosen, option));
    announce(`${restoring ? "Restored" : "Struck out"}: ${words}`);
  }

  const picker = useRef<HTMLFieldSetElement>(null);
  useShortcut("choose", (index) => {
    // The focus has a screen reader say the option, and lets Enter check the answer.
    const input = picker.current?.querySelectorAll("input")[index];
    input?.focus();
    input?.click();
  });
  useShortcut("strike", () => {
    picker.current?.querySelector<HTMLElement>(".choice-line:has(:focus) > .strike")?.click();
  });

  return (
    <>
      <div class="stem">
        <RichText id={`${id}-stem`} html={question.stem_html} />
      </div>
      <fieldset ref={picker} class="picker" aria-describedby={`${id}-stem`}>
        <legend>Choose {inWords(question.choose)}</legend>
        {question.options.map((option) => (
          <div key={option.id} class="choice-line">
            <label class={struck.includes(option.id) ? "choice struck" : "choice"}>
              <input
                type={multiple ? "checkbox" : "radio"}
                name={id}
                checked={chosen.includes(option.id)}
                onChange={() => toggle(option.id)}
              />
              <RichText html={option.text_html} />
              {struck.includes(option.id) && <span class="visually-hidden">(struck out)</span>}
            </label>
            {onStrike && (
              <StrikeButton
                words={excerpt(option.text_html, 60)}
                pressed={struck.includes(option.id)}
                onPress={(words) => strike(option.id, words)}
              />
            )}
          </div>
        ))}
      </fieldset>
    </>
  );
}

function StrikeButton(props: { words: string; pressed: boolean; onPress(words: string): void }) {
  const { words, pressed, onPress } = props;
  return (
    <button
      type="button"
      class="strike"
      title={pressed ? "Restore" : "Strike out"}
      aria-pressed={pressed}
      onClick={() => onPress(words)}
    >
      <Icon name={pressed ? "undo" : "strike"} />
      <span class="visually-hidden">Strike out: {words}</span>
    </button>
  );
}
