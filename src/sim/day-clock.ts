import { Emitter } from '../core/emitter';
import { START_HOUR } from '../engine/storage/world-defaults';
import { passHours, type TimeOfDay } from '../engine/world/time-of-day';

/** Viewers keep time for themselves between announcements. */
const ANNOUNCE_EVERY_MS = 1000;

/** A world's time of day. It goes by real time, so a world whose ticks run slow still has days of the same length. */
export class DayClock {
  readonly events = new Emitter<{ announced: TimeOfDay }>();
  private base: TimeOfDay = { day: 0, hours: START_HOUR, hoursPerSecond: 0 };
  private baseMs = 0;

  constructor(private readonly nowMilliseconds: () => number) {}

  get time(): TimeOfDay {
    const time = { ...this.base };
    passHours(time, (time.hoursPerSecond * (this.nowMilliseconds() - this.baseMs)) / 1000);
    return time;
  }

  set(time: TimeOfDay): void {
    this.base = time;
    this.baseMs = this.nowMilliseconds();
    this.events.emit('announced', time);
  }

  tick(): void {
    if (this.base.hoursPerSecond !== 0 && this.nowMilliseconds() - this.baseMs >= ANNOUNCE_EVERY_MS)
      this.set(this.time);
  }
}
