import { lerp, smoothstep } from '../../core/math';

export interface Surroundings {
  /** At the head, from 0 to 1, whatever the time of day. */
  skyLight: number;
  /** In blocks, negative below. */
  heightAboveSea: number;
  /** In blocks a second. */
  speed: number;
  isSubmerged: boolean;
  /** See `SceneWeather`. Each is 0 if it is left out. */
  rain?: number;
  storm?: number;
  /** How many blocks are overhead, not counting leaves. */
  roofBlocks?: number;
}

/** The share of a full gale that blows at the shore. */
const BREEZE = 0.15;

/** From 0 to 1. */
export function windStrength({ skyLight, heightAboveSea, speed, isSubmerged, storm = 0 }: Surroundings): number {
  if (isSubmerged) return 0;
  // Sky light falls down a shaft without loss, but wind does not.
  const exposure = smoothstep(0.3, 1, skyLight) * smoothstep(-16, -2, heightAboveSea);
  return (
    exposure *
    Math.min(1, BREEZE + 0.4 * storm + 0.45 * smoothstep(10, 130, heightAboveSea) + 0.7 * smoothstep(5, 35, speed))
  );
}

/** What a roof does to the sounds of weather. Each is from 0 to 1. */
export interface Shelter {
  loudness: number;
  muffling: number;
}

export function shelterOf({ skyLight, isSubmerged, roofBlocks = 0 }: Surroundings): Shelter {
  if (isSubmerged) return { loudness: skyLight ** 2, muffling: 1 };
  if (roofBlocks === 0) return { loudness: 1, muffling: 0 };
  // Sound comes through a thin roof, and in by whatever way the sky's light does.
  const loudness = 0.8 * Math.max(smoothstep(14, 2, roofBlocks), skyLight ** 2);
  return { loudness, muffling: lerp(1, 0.45, skyLight ** 3) };
}

/** From 0 to 1. The sea bed is dark and low too, but is no cave. */
export function caveStrength({ skyLight, heightAboveSea, isSubmerged }: Surroundings): number {
  return isSubmerged ? 0 : smoothstep(0.5, 0.1, skyLight) * smoothstep(0, -10, heightAboveSea);
}
