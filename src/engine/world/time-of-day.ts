import { wrap } from '../../core/math';

export interface TimeOfDay {
  /** How many midnights have passed. */
  day: number;
  /** Since midnight. */
  hours: number;
  /** 0 while the day stands still. */
  hoursPerSecond: number;
}

/** Moves it on by so many hours. */
export function passHours(time: Pick<TimeOfDay, 'day' | 'hours'>, hours: number): void {
  if (hours === 0) return;
  time.day += Math.floor((time.hours + hours) / 24);
  time.hours = wrap(time.hours + hours, 24);
}
