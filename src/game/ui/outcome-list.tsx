import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Outcome } from '../files/outcomes';
import { describeStorageFailure } from '../../client/shell';

interface Reporter {
  outcomes: Outcome[];
  /** Shows how some work ends: the text or the outcomes that it gives, or its failure. */
  attempt(work: Promise<unknown>, meanwhile?: string): void;
}

export function useOutcomes(): Reporter {
  const [outcomes, setOutcomes] = useState<Outcome[]>([]);
  const show = (result: unknown): void =>
    setOutcomes(
      typeof result === 'string' ? [{ text: result, isProblem: false }] : Array.isArray(result) ? result : [],
    );
  return {
    outcomes,
    attempt(work, meanwhile) {
      if (meanwhile) show(meanwhile);
      work.then(show, (error: unknown) => show([{ text: describeStorageFailure(error), isProblem: true }]));
    },
  };
}

/** `children` stand in while there is nothing to tell. */
export function OutcomeList({
  outcomes,
  children,
}: {
  outcomes: Outcome[];
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class="outcomes">
      {outcomes.length === 0 && children && <p class="note">{children}</p>}
      {outcomes.map(({ text, isProblem }, place) => (
        <p key={place} class={isProblem ? 'problem' : 'note'} role={isProblem ? 'alert' : 'status'}>
          {text}
        </p>
      ))}
    </div>
  );
}
