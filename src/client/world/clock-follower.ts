import { clamp } from '../../core/math';
import { passHours, type TimeOfDay } from '../../engine/world/time-of-day';
import type { HostClient } from './host-client';

/** A small difference is made up by running this much faster or slower, so that the sun never jumps or turns back. */
export const MAX_SLEW = 0.1;
/** A larger one than passes in this long is made up at once. */
export const MAX_DRIFT_SECONDS = 5;
/** Slow frames are made up for, but time spent in a hidden tab is not. */
export const MAX_CATCH_UP_MS = 3000;

/** Shows the simulation's time of day, smoothly, and passes on what this page does to it. */
export class ClockFollower {
  private hoursPerSecond = 0;
  private driftHours = 0;
  private advancedAtMs = 0;
  /** While any is unanswered, what the simulation announces is out of date. */
  private unansweredChanges = 0;

  constructor(
    private readonly host: HostClient,
    private readonly shown: Pick<TimeOfDay, 'day' | 'hours'>,
  ) {
    host.events.on('update', (update) => update.type === 'timeOfDay' && this.follow(update.time));
    host.events.on('replaced', () => this.set(shown.hours));
  }

  /** Sets the time of day. */
  set(hours: number): void {
    this.shown.hours = hours;
    this.driftHours = 0;
    this.unansweredChanges++;
    // A host that fails says so itself.
    this.host.ask('setTime', { day: this.shown.day, hours, hoursPerSecond: this.hoursPerSecond }).then(
      () => this.unansweredChanges--,
      () => {},
    );
  }

  /** Call for every frame, with how fast the day should run. */
  advance(elapsedMs: number, hoursPerSecond: number): void {
    const most = (hoursPerSecond * elapsedMs * MAX_SLEW) / 1000;
    const correction = clamp(this.driftHours, -most, most);
    this.driftHours -= correction;
    passHours(this.shown, correction + (hoursPerSecond * elapsedMs) / 1000);
    this.advancedAtMs = performance.now();
    this.runAt(hoursPerSecond);
  }

  private runAt(hoursPerSecond: number): void {
    if (hoursPerSecond === this.hoursPerSecond) return;
    this.hoursPerSecond = hoursPerSecond;
    this.set(this.shown.hours);
  }

  private follow({ day, hours, hoursPerSecond }: TimeOfDay): void {
    if (this.unansweredChanges > 0) return;
    const sinceFrameMs = performance.now() - this.advancedAtMs;
    // Frames have stopped, as in a hidden tab, so the day stops until the next.
    if (this.hoursPerSecond !== 0 && sinceFrameMs > MAX_CATCH_UP_MS) return this.runAt(0);
    const drift = (day - this.shown.day) * 24 + hours - this.shown.hours - (hoursPerSecond * sinceFrameMs) / 1000;
    const isSmall = Math.abs(drift) < hoursPerSecond * MAX_DRIFT_SECONDS;
    this.driftHours = isSmall ? drift : 0;
    if (!isSmall) Object.assign(this.shown, { day, hours });
  }
}
