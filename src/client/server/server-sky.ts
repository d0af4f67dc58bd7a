import type { Weather } from '../../api/common';
import { clamp } from '../../core/math';
import { passHours, type TimeOfDay } from '../../engine/world/time-of-day';
import { changedWeather, WeatherClock, type WeatherReport, type WeatherState } from '../../engine/world/weather';
import type { Ask } from '../../protocol/network/client-messages';
import { MAX_DRIFT_SECONDS, MAX_SLEW } from '../world/clock-follower';
import type { Sky, SkyViewer } from '../world/joined-world';

/** What a server last said of its sky. */
export interface SkyReport {
  time: TimeOfDay;
  weather: WeatherReport;
}

/**
 * Shows a server's time and weather, which no menu stops and no setting changes. A change shows at once, and goes back if the server
 * refuses it.
 */
export class ServerSky {
  private time!: TimeOfDay;
  private timeAtMs = 0;
  private readonly weather: WeatherClock;
  private heard!: SkyReport & { atMs: number };
  /** While any is unanswered, what the server says is out of date. */
  private unansweredChanges = 0;
  private viewer?: SkyViewer;

  /** `ask` throws if it is known that the server would refuse, and otherwise never rejects. */
  constructor(
    private readonly ask: (change: Ask) => Promise<unknown>,
    private readonly nowMs = (): number => performance.now(),
  ) {
    this.weather = new WeatherClock(nowMs);
  }

  hear(report: SkyReport): void {
    this.heard = { ...report, atMs: this.nowMs() };
    this.followServer();
  }

  /** Call once the server has been heard. */
  showIn(viewer: SkyViewer): Sky {
    const { weather } = this;
    this.viewer = viewer;
    this.advance(0, true);
    return {
      clock: { set: (hours) => this.setHours(hours), advance: (elapsedMs) => this.advance(elapsedMs) },
      weather: {
        get now(): Readonly<WeatherState> {
          return weather.now;
        },
        change: (kind, seconds) => this.setWeather(kind, seconds),
        cycle() {},
      },
    };
  }

  private setHours(hours: number): void {
    this.change({ type: 'setTime', hours });
    this.time = { ...this.time, day: this.viewer?.scene.day ?? 0, hours };
    this.timeAtMs = this.nowMs();
    this.advance(0, true);
  }

  private setWeather(kind: Weather, seconds = 0): void {
    const { weather } = this;
    this.change({ type: 'setWeather', kind, seconds });
    weather.set({ state: changedWeather(weather.now, kind, seconds), cycles: weather.cycles });
  }

  private change(ask: Ask): void {
    void this.ask(ask).then(() => {
      this.unansweredChanges--;
      this.followServer();
    });
    this.unansweredChanges++;
  }

  private followServer(): void {
    if (this.unansweredChanges > 0) return;
    ({ time: this.time, atMs: this.timeAtMs } = this.heard);
    this.weather.set(this.heard.weather);
    // A hidden page has no frames, but its scripts can still ask the time.
    this.advance(0);
  }

  private advance(elapsedMs: number, jumps = false): void {
    // The light must not move between the tiles of a picture, or the frames of a film.
    if (!this.viewer || (this.viewer.isPaused && !jumps)) return;
    const { scene: shown } = this.viewer;
    const { day, hours, hoursPerSecond } = this.time;
    const step = (hoursPerSecond * elapsedMs) / 1000;
    const sinceHeard = (hoursPerSecond * (this.nowMs() - this.timeAtMs)) / 1000;
    const drift = (day - shown.day) * 24 + hours + sinceHeard - shown.hours - step;
    if (!jumps && Math.abs(drift) < hoursPerSecond * MAX_DRIFT_SECONDS)
      return passHours(shown, step + clamp(drift, -step * MAX_SLEW, step * MAX_SLEW));
    shown.day = day;
    shown.hours = hours;
    passHours(shown, sinceHeard);
  }
}
