/** A token bucket: it fills at a steady rate, up to a burst. */
export class Allowance {
  private left: number;
  private atMs = -Infinity;

  constructor(
    private readonly perSecond: number,
    private readonly burst: number,
  ) {
    this.left = burst;
  }

  /** Takes that much even if it runs into debt, and returns whether there was enough. */
  spend(amount: number, nowMs: number): boolean {
    this.left = Math.min(this.left + ((nowMs - this.atMs) * this.perSecond) / 1000, this.burst) - amount;
    this.atMs = nowMs;
    return this.left >= 0;
  }

  /** Takes one, if there is one. */
  trySpend(nowMs: number): boolean {
    if (this.spend(1, nowMs)) return true;
    this.left++;
    return false;
  }
}
