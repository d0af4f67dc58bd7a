import { Emitter } from '../core/emitter';
import { WeatherClock, type WeatherReport } from '../engine/world/weather';

/** Viewers work the weather out for themselves between announcements. */
const TICKS_BETWEEN_ANNOUNCEMENTS = 100;

/** A world's weather, which it tells its viewers of. */
export class WorldWeather extends WeatherClock {
  readonly events = new Emitter<{ announced: WeatherReport }>();
  private ticks = 0;

  override set(report: WeatherReport): void {
    super.set(report);
    this.events.emit('announced', this.report);
  }

  tick(): void {
    if (this.cycles && ++this.ticks % TICKS_BETWEEN_ANNOUNCEMENTS === 0) this.events.emit('announced', this.report);
  }
}
