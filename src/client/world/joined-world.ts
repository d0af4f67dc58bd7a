// What the rest of the client knows of a visit to a server, whose code is fetched only to join one.
import type { Weather } from '../../api/common';
import type { TimeOfDay } from '../../engine/world/time-of-day';
import type { WeatherState } from '../../engine/world/weather';
import type { Welcome } from '../../protocol/network/server-messages';

/** Where a viewer's time and weather come from: its own host's `ClockFollower` and `WeatherFollower`, or a server. */
export interface Sky {
  clock: { set(hours: number): void; advance(elapsedMs: number, hoursPerSecond: number): void };
  weather: {
    readonly now: Readonly<WeatherState>;
    change(kind: Weather, seconds?: number): void;
    cycle(cycles: boolean): void;
  };
}

export interface SkyViewer {
  scene: Pick<TimeOfDay, 'day' | 'hours'>;
  isPaused: boolean;
}

export interface JoinedWorld {
  /** As the first welcome had it, with this player's own place and hotbar. */
  readonly record: Welcome['world'];
  /** The `columnKey` of each column that has edits. */
  readonly edited: ReadonlySet<number>;
  readonly sky: { showIn(viewer: SkyViewer): Sky };
}
