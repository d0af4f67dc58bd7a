// The forward pipeline has no picture to meter, so its exposure comes from the light round the eye.
import { Fluid } from '../../engine/blocks/definition';
import { clamp } from '../../core/math';
import type { FrameUniforms } from './frame-uniforms';

/** How exposure follows the scene's average light, in every pipeline. */
export const EXPOSURE = {
  /** For an average of 1. */
  DAYLIGHT_EXPOSURE: 0.42,
  /** Below 1, so that night and caves still look darker than day. */
  ADAPTATION: 0.45,
  MIN_EXPOSURE: 0.4,
  MAX_EXPOSURE: 2.6,
};

/** What is metered in sunlit country at noon. A fixed exposure is given in stops above it. */
export const NOON_EXPOSURE = 0.7;

/** What each kind of light adds to the average, as metering finds it in ordinary views. */
const SHARES = { sky: 0.15, lowSun: 0.042, highSun: 0.05, lamps: 0.12, least: 0.15 };

/** `lampLevel` is the block light at the eye, from 0 to 1. Green stands for a colour's brightness. */
export function estimateExposure(uniforms: FrameUniforms, lampLevel: number): number {
  const { skyLightColor, lightColor, lightDirection, eyeSkyLight, eyeFluid, leastLight, sunlessSky } = uniforms;
  const outdoors = skyLightColor[1] * SHARES.sky + lightColor[1] * (SHARES.lowSun + SHARES.highSun * lightDirection[1]);
  // Sky light falls quickly under a roof, but water scatters it well.
  const average =
    outdoors * eyeSkyLight[0] ** (eyeFluid[0] === Fluid.none ? 3 : 0.5) +
    lampLevel ** 3 * SHARES.lamps +
    (leastLight[1] + sunlessSky[1]) * SHARES.least;
  const { DAYLIGHT_EXPOSURE, ADAPTATION, MIN_EXPOSURE, MAX_EXPOSURE } = EXPOSURE;
  return clamp(DAYLIGHT_EXPOSURE * average ** -ADAPTATION, MIN_EXPOSURE, MAX_EXPOSURE);
}
