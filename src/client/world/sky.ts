import type { ClockFollower } from './clock-follower';
import type { WeatherFollower } from './weather-follower';

/** Where a viewer's time and weather come from: its own host, or a server. */
export interface Sky {
  clock: Pick<ClockFollower, 'set' | 'advance'>;
  weather: Pick<WeatherFollower, 'now' | 'change' | 'cycle'>;
}
