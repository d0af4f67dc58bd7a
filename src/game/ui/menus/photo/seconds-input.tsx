import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { numberBetween } from '../../../../core/parse';
import { MAX_FILM_SECONDS } from '../../../../core/camera';
import type { Session } from '../../../session';

interface Props {
  session: Session;
  label: string;
  value: number;
  min: number;
  /** It may throw, to refuse the value. */
  onChange(seconds: number): void;
}

/** It keeps what is being typed, though a preview redraws the panel in every frame. */
export function SecondsInput({ session, label, value, min, onChange }: Props): JSX.Element {
  const [typed, setTyped] = useState<string | null>(null);
  async function commit(text: string): Promise<void> {
    setTyped(null);
    onChange(numberBetween(min, MAX_FILM_SECONDS)(label, text.replace(',', '.').replace(/s\s*$/, '')));
  }
  return (
    <input
      aria-label={label}
      inputMode="decimal"
      autocomplete="off"
      value={typed ?? `${Number(value.toFixed(2))} s`}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      onChange={({ currentTarget }) => session.report(commit(currentTarget.value))}
    />
  );
}
