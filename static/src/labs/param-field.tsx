import type { LabParam } from "../api/types";
import { announce } from "../lib/announce";
import { formatExact } from "../lib/format";
import { parseNumber } from "../lib/parse";
import { Button } from "../ui/button";
import { SelectField, TextField } from "../ui/field";
import { choiceTitle, describeRange, isWide, scaleParam } from "./params";

const SMALLEST_POWER_SHOWN = 8;

interface ParamFieldProps {
  param: LabParam;
  text: string;
  error: string | undefined;
  onChange(text: string): void;
}

export function ParamField({ param, text, error, onChange }: ParamFieldProps) {
  const { title, help, type, choices = [] } = param;
  if (type === "choice") {
    const options = choices.map((id) => ({
      id,
      title: choiceTitle(param, id) ?? id.replaceAll("_", " "),
    }));
    const field = { label: title, hint: help, value: text, error, onChange };
    return <SelectField {...field} choices={options} />;
  }

  function stepper(verb: string, sign: string, factor: number) {
    function step() {
      const scaled = formatExact(scaleParam(param, text, factor));
      onChange(scaled);
      announce(`${title}: ${scaled}`);
    }
    return (
      <Button aria-label={`${sign}: ${verb} ${title}`} onClick={step}>
        {sign}
      </Button>
    );
  }
  const power = Math.log2(parseNumber(text));
  const isPower = Number.isInteger(power) && power >= SMALLEST_POWER_SHOWN && !text.includes("^");
  return (
    <TextField
      label={title}
      value={text}
      error={error}
      hint={`${help} Takes ${describeRange(param)}.`.trim()}
      autocomplete="off"
      spellcheck={false}
      onInput={(event) => onChange(event.currentTarget.value)}
      beside={
        isWide(param) && (
          <>
            {isPower && <span class="power">2^{power}</span>}
            {stepper("halve", "÷2", 0.5)}
            {stepper("double", "×2", 2)}
          </>
        )
      }
    />
  );
}
