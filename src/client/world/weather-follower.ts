import type { Weather } from '../../api/common';
import { changedWeather, WeatherClock, type WeatherState } from '../../engine/world/weather';
import type { HostClient } from './host-client';

/** Keeps up with the simulation's weather, and passes on what this page does to it. */
export class WeatherFollower {
  private readonly clock = new WeatherClock(() => performance.now());
  /** While any is unanswered, what the simulation announces is out of date. */
  private unansweredChanges = 0;

  constructor(private readonly host: HostClient) {
    host.events.on('update', (update) => {
      if (update.type === 'weather' && this.unansweredChanges === 0) this.clock.set(update.report);
    });
    host.events.on('replaced', () => this.set(this.now));
  }

  get now(): Readonly<WeatherState> {
    return this.clock.now;
  }

  set(state: WeatherState, cycles = this.clock.cycles): void {
    this.clock.set({ state, cycles });
    this.unansweredChanges++;
    // A host that fails says so itself.
    this.host.ask('setWeather', this.clock.report).then(
      () => this.unansweredChanges--,
      () => {},
    );
  }

  /** See `changedWeather`. */
  change(kind: Weather, seconds = 0): void {
    this.set(changedWeather(this.now, kind, seconds));
  }

  /** Whether one spell follows another. */
  cycle(cycles: boolean): void {
    if (cycles !== this.clock.cycles) this.set(this.now, cycles);
  }
}
