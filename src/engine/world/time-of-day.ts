import { wrap } from '../../core/math';

export interface TimeOfDay {
  /** Since midnight. */
  hours: number;
  /** 0 while the day stands still. */
  hoursPerSecond: number;
}

export function hoursAfter({ hours, hoursPerSecond }: TimeOfDay, elapsedMs: number): number {
  return hoursPerSecond === 0 ? hours : wrap(hours + (hoursPerSecond * elapsedMs) / 1000, 24);
}
