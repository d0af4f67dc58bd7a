/** A number that moves steadily toward a target. Times are seconds on the scene's clock. */
export class Glide {
  private from: number;
  private startSeconds = 0;
  private sharePerSecond = 1;

  constructor(public target: number) {
    this.from = target;
  }

  at(seconds: number): number {
    const share = (seconds - this.startSeconds) * this.sharePerSecond;
    return share >= 1 ? this.target : this.from + (this.target - this.from) * Math.max(share, 0);
  }

  /** It sets off from wherever it is at that time, so it never jumps unless it is given no time. */
  moveTo(target: number, startSeconds: number, seconds: number): void {
    this.from = seconds > 0 ? this.at(startSeconds) : target;
    this.target = target;
    this.startSeconds = startSeconds;
    this.sharePerSecond = seconds > 0 ? 1 / seconds : 1;
  }
}
