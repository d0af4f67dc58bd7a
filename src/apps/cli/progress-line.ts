import { TimeLeft } from '../../core/time-left';

const CLEAR_LINE = '\r\x1b[K';

/** One line on a terminal that says how far some work is. It shows nothing for quick work, or in a file or a pipe. */
export class ProgressLine {
  private readonly timeLeft = new TimeLeft();
  private isShown = false;

  /** `hint` follows the estimate. */
  constructor(private readonly hint = '') {}

  show(share: number): void {
    const left = this.timeLeft.describe(share, performance.now());
    if (!left || !process.stderr.isTTY) return;
    process.stderr.write(`${CLEAR_LINE}${Math.floor(share * 100)}%, ${left}${this.hint}`);
    this.isShown = true;
  }

  clear(): void {
    if (this.isShown) process.stderr.write(CLEAR_LINE);
    this.isShown = false;
  }
}
