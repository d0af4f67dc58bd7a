/** An audio parameter that glides to each new value, since a jump would click. */
export class Eased {
  private target: number;

  /** `seconds` is the time to go 63% of the way. */
  constructor(
    private readonly context: BaseAudioContext,
    private readonly parameter: AudioParam,
    private readonly seconds: number,
  ) {
    this.target = parameter.value;
  }

  set(target: number): void {
    if (target === this.target || !Number.isFinite(target)) return;
    this.target = target;
    const now = this.context.currentTime;
    // A suspended context's clock stands still, and its events would pile up.
    if (this.context.state !== 'running') this.parameter.cancelScheduledValues(now);
    this.parameter.setTargetAtTime(target, now, this.seconds);
  }
}
