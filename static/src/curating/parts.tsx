// Small pieces that the exam's and the set's editor share.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useResource } from "../api/resource";
import { TextField } from "../ui/field";
import { Notice } from "../ui/notice";

/** Loads under a key of its own, since editing must never start from a remembered revision. */
export function useFresh<T>(key: string, load: () => Promise<T>) {
  const [visit] = useState(Date.now);
  return useResource(`me/admin/editing/${key}/${visit}`, load);
}

/** A warning that takes the focus as it appears. */
export function Interruption({ title, children }: { title: string; children: ComponentChildren }) {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => frame.current?.focus(), []);
  return (
    <div ref={frame} tabIndex={-1}>
      <Notice tone="warning" title={title} alert>
        {children}
      </Notice>
    </div>
  );
}

export function Overtaken({ what }: { what: string }) {
  return (
    <Interruption title={`Not saved: someone changed the ${what} first`}>
      <p>
        The form keeps the fields that you edited, and has their changes in the rest. Check it, then
        save again.
      </p>
    </Interruption>
  );
}

export function IdField({ value, onChange }: { value: string; onChange(id: string): void }) {
  return (
    <TextField
      label="Id"
      hint="Lower-case letters, digits and hyphens. Left empty, it is made from the title."
      autocapitalize="none"
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

interface NumberFieldProps {
  label: string;
  value: number;
  min: number;
  max?: number;
  step?: "any";
  beside?: ComponentChildren;
  onChange(value: number): void;
}

/** Keeps the text as it is typed, since "12." and "" are on the way to a number. */
export function NumberField({ value, onChange, ...field }: NumberFieldProps) {
  const [typed, setTyped] = useState(String(value));
  return (
    <TextField
      type="number"
      required
      {...field}
      value={Number(typed) === value ? typed : value}
      onInput={({ currentTarget }) => {
        setTyped(currentTarget.value);
        onChange(Number(currentTarget.value));
      }}
    />
  );
}
