import { Store } from '../core/store';

const MIN_SHOWN_MS = 3000;
const MS_PER_LETTER = 70;

interface Shown {
  /** A line that passes. */
  message: string | null;
  /** Long work that is under way. */
  job: { label: string; share: number; cancel?(): void } | null;
}

/** What the game has to tell the player just now. */
export class Notices extends Store<Shown> {
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    super({ message: null, job: null });
  }

  say(message: string): void {
    clearTimeout(this.timer);
    this.update({ message });
    this.timer = setTimeout(() => this.update({ message: null }), MIN_SHOWN_MS + message.length * MS_PER_LETTER);
  }
}
