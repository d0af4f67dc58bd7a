// A world's weather. It is the same everywhere; the biome decides what falls from it.
import type { Weather } from '../../api/common';
import { clamp } from '../../core/math';
import { hash2, hashText, pick, toUnit } from '../../core/random';

/** From the fairest to the foulest. */
export const WEATHERS = ['clear', 'cloudy', 'rain', 'storm'] as const satisfies Weather[];

/** A stretch of one kind of weather is a spell. Each kind's shortest and longest in seconds, and what may follow it. */
const SPELLS: Record<Weather, { seconds: [number, number]; next: Weather[] }> = {
  clear: { seconds: [360, 900], next: ['cloudy', 'cloudy', 'rain'] },
  cloudy: { seconds: [90, 240], next: ['clear', 'clear', 'rain', 'storm'] },
  rain: { seconds: [120, 240], next: ['clear', 'clear', 'cloudy', 'storm'] },
  storm: { seconds: [100, 160], next: ['clear', 'rain'] },
};
/** By itself, weather takes this long to get from one of `WEATHERS` to the next. */
const STEP_SECONDS = 20;
/** From dry to soaked in the heaviest rain, and back once it has stopped. */
const WETTING_SECONDS = 15;
const DRYING_SECONDS = 90;
/** What each step from one of `WEATHERS` to the next adds. */
const CLOUDINESS_STEPS = [0.6, 0.3, 0.1];
const PRECIPITATION_STEPS = [0, 0.65, 0.35];

export interface WeatherState {
  /** What it is, or is turning into. */
  kind: Weather;
  /** How far it has got, as a place in `WEATHERS`. It passes through each, so clouds gather before rain falls. */
  level: number;
  levelsPerSecond: number;
  /** Of open ground where it rains, from 0 to 1. */
  wetness: number;
  /** Of this spell. */
  secondsLeft: number;
  /** A 32-bit number that decides all later spells. */
  seed: number;
}

function atLevel(steps: number[], level: number): number {
  let sum = 0;
  for (let step = 0; step < steps.length; step++) sum += steps[step] * clamp(level - step, 0, 1);
  return Math.min(sum, 1);
}

/** Each of these three is from 0 to 1. */
export const cloudinessOf = ({ level }: WeatherState): number => atLevel(CLOUDINESS_STEPS, level);
export const precipitationOf = ({ level }: WeatherState): number => atLevel(PRECIPITATION_STEPS, level);
export const storminessOf = ({ level }: WeatherState): number => clamp(level - WEATHERS.indexOf('rain'), 0, 1);

function startSpell(state: WeatherState, kind: Weather): void {
  const [shortest, longest] = SPELLS[kind].seconds;
  state.kind = kind;
  state.seed = hash2(state.seed, 1, 0);
  state.secondsLeft = shortest + (longest - shortest) * toUnit(state.seed);
  state.levelsPerSecond = 1 / STEP_SECONDS;
}

/** A new spell, which takes `seconds` to arrive. With 0 it is as if it had lasted a while, and the ground matches it. */
export function changedWeather(from: WeatherState, kind: Weather, seconds = 0): WeatherState {
  const state = { ...from };
  const level = WEATHERS.indexOf(kind);
  startSpell(state, kind);
  if (seconds === 0) return { ...state, level, wetness: Number(level >= WEATHERS.indexOf('rain')) };
  const levelsPerSecond = Math.abs(level - state.level) / Math.max(seconds, 0.001);
  return { ...state, levelsPerSecond, secondsLeft: state.secondsLeft + seconds };
}

/** What a world with this seed starts with. */
export function firstWeather(worldSeed: string): WeatherState {
  const seed = hashText(worldSeed, hashText('weather'));
  return changedWeather({ kind: 'clear', level: 0, levelsPerSecond: 0, wetness: 0, secondsLeft: 0, seed }, 'clear');
}

/** Without `cycles` the spell never ends, though it still arrives, and the ground still gets wet or dries. */
export function advanceWeather(state: WeatherState, seconds: number, cycles: boolean): void {
  for (let left = seconds; left > 0;) {
    // Short steps, so that wetness follows rain that changes.
    const step = Math.min(left, 1, cycles ? state.secondsLeft : 1);
    const most = state.levelsPerSecond * step;
    state.level = clamp(WEATHERS.indexOf(state.kind), state.level - most, state.level + most);
    const falling = precipitationOf(state);
    state.wetness = clamp(state.wetness + step * (falling > 0 ? falling / WETTING_SECONDS : -1 / DRYING_SECONDS), 0, 1);
    left -= step;
    if (!cycles) continue;
    state.secondsLeft -= step;
    if (state.secondsLeft <= 0) startSpell(state, pick(SPELLS[state.kind].next, toUnit(hash2(state.seed, 2, 0))));
  }
}

/** What the simulation and its viewers tell each other. */
export interface WeatherReport {
  state: WeatherState;
  /** One spell follows another. */
  cycles: boolean;
}

/** Runs weather by real time. The simulation's is the true one, and each viewer runs another between its reports. */
export class WeatherClock {
  cycles = false;
  private state = firstWeather('');
  private atMs: number;

  constructor(private readonly nowMilliseconds: () => number) {
    this.atMs = nowMilliseconds();
  }

  /** It goes on changing in place. */
  get now(): Readonly<WeatherState> {
    const nowMs = this.nowMilliseconds();
    advanceWeather(this.state, (nowMs - this.atMs) / 1000, this.cycles);
    this.atMs = nowMs;
    return this.state;
  }

  get report(): WeatherReport {
    return { state: { ...this.now }, cycles: this.cycles };
  }

  set({ state, cycles }: WeatherReport): void {
    this.state = { ...state };
    this.cycles = cycles;
    this.atMs = this.nowMilliseconds();
  }
}
