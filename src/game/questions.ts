import { Store } from '../core/store';
import type { Notices } from './notices';

export interface Choice<Value> {
  label: string;
  value: Value;
  /** A second line, which says what follows from it. */
  detail?: string;
  /** The primary one has the focus, or else the first, so neither should lose anything. */
  look?: 'primary' | 'danger';
}

export interface Question<Value> {
  title: string;
  text: string;
  choices: Choice<Value>[];
  /** Withdraws the question, as if it had been dismissed. */
  signal?: AbortSignal;
}

export interface OpenQuestion extends Question<unknown> {
  id: number;
  /** Null dismisses it. Only the first answer counts. */
  answer(value: unknown): void;
}

/** The two ways to reach the player. */
export interface Prompts {
  readonly notices: Notices;
  readonly questions: Questions;
}

/** What the game is waiting for the player to decide. The first is shown, over whichever screen is up. */
export class Questions extends Store<{ waiting: OpenQuestion[] }> {
  private nextId = 0;

  constructor() {
    super({ waiting: [] });
  }

  /** Resolves to the chosen value, or to null if the question is dismissed. */
  ask<const Value>(question: Question<Value>): Promise<Value | null> {
    return new Promise((resolve) => {
      const id = this.nextId++;
      const answer = (value: unknown): void => {
        this.update({ waiting: this.value.waiting.filter((other) => other.id !== id) });
        resolve(value as Value | null);
      };
      if (question.signal?.aborted) return resolve(null);
      question.signal?.addEventListener('abort', () => answer(null));
      this.update({ waiting: [...this.value.waiting, { ...question, id, answer }] });
    });
  }
}
