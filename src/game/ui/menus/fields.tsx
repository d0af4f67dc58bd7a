// Labelled rows for forms and settings.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

interface Field<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

export function TextField({
  label,
  value,
  onChange,
  ...rest
}: Field<string> & { placeholder?: string; maxLength?: number; autofocus?: boolean }): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        {...rest}
        autocomplete="off"
        value={value}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

export function Toggle({ label, value, onChange }: Field<boolean>): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="checkbox"
        role="switch"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

export function Choice<Value extends string | number>({
  label,
  value,
  choices,
  onChange,
  describe = (choice) => String(choice).replace(/^.*aa$|^./, (letters) => letters.toUpperCase()),
}: Field<Value> & { choices: readonly Value[]; describe?(choice: Value): string }): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={(event) => onChange(choices[event.currentTarget.selectedIndex])}>
        {choices.map((choice) => (
          <option key={choice} value={choice}>
            {describe(choice)}
          </option>
        ))}
      </select>
    </label>
  );
}

export interface Range {
  min: number;
  max: number;
  step: number;
  describe(value: number): string;
  /** It reports all through a drag. */
  isLive?: boolean;
}

/** It shows its value all through a drag, but reports only at the end, since some settings are costly to change. */
export function Slider({ label, value, onChange, describe, isLive, ...range }: Field<number> & Range): JSX.Element {
  const [dragged, setDragged] = useState<number | null>(null);
  return (
    <label class="field">
      <span>
        {label} <output>{describe(dragged ?? value)}</output>
      </span>
      <input
        type="range"
        aria-label={label}
        aria-valuetext={describe(dragged ?? value)}
        {...range}
        value={dragged ?? value}
        onInput={(event) => (isLive ? onChange : setDragged)(event.currentTarget.valueAsNumber)}
        onChange={(event) => [onChange(event.currentTarget.valueAsNumber), setDragged(null)]}
      />
    </label>
  );
}
