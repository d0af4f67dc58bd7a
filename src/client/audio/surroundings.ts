import { smoothstep } from '../../core/math';

export interface Surroundings {
  /** At the head, from 0 to 1, whatever the time of day. */
  skyLight: number;
  /** In blocks, negative below. */
  heightAboveSea: number;
  /** In blocks a second. */
  speed: number;
  isSubmerged: boolean;
}

/** The share of a full gale that blows at the shore. */
const BREEZE = 0.15;

/** From 0 to 1. */
export function windStrength({ skyLight, heightAboveSea, speed, isSubmerged }: Surroundings): number {
  if (isSubmerged) return 0;
  // Sky light falls down a shaft without loss, but wind does not.
  const exposure = smoothstep(0.3, 1, skyLight) * smoothstep(-16, -2, heightAboveSea);
  return exposure * Math.min(1, BREEZE + 0.45 * smoothstep(10, 130, heightAboveSea) + 0.7 * smoothstep(5, 35, speed));
}

/** From 0 to 1. The sea bed is dark and low too, but is no cave. */
export function caveStrength({ skyLight, heightAboveSea, isSubmerged }: Surroundings): number {
  return isSubmerged ? 0 : smoothstep(0.5, 0.1, skyLight) * smoothstep(0, -10, heightAboveSea);
}
