// A world's weather. It is the same everywhere; the biome decides what falls from it.

/** From the fairest to the foulest. */
export const WEATHERS = ['clear', 'cloudy', 'rain', 'storm'] as const;
export type Weather = (typeof WEATHERS)[number];

export interface WeatherState {
  /** What it is, or is turning into. */
  kind: Weather;
  /** How far it has got, as a place in `WEATHERS`. It passes through each, so clouds gather before rain falls. */
  level: number;
  /** Of open ground where it rains, from 0 to 1. */
  wetness: number;
}

/** As it is once it has lasted a while. */
export function settledWeather(kind: Weather): WeatherState {
  const level = WEATHERS.indexOf(kind);
  return { kind, level, wetness: Number(level >= WEATHERS.indexOf('rain')) };
}
