// The uniforms of what only the deferred pipeline's sky has.
import { vec3 } from 'gl-matrix';
import { lerp, smoothstep } from '../../../../core/math';
import { Daily, dailyValue } from '../../../frame/atmosphere';
import { type ColorRamp, sampleRamp } from '../../../frame/daylight';
import type { FrameUniforms } from '../../../frame/frame-uniforms';
import type { Scene } from '../../../scene';
import type { Settings } from '../../../settings';

/** Below this height of the sun, the moon lights the clouds. */
const AFTERGLOW_END = -0.22;
/** By the sun's height. Clouds are high, so they keep the sun after the land has lost it. */
const CLOUD_LIGHT: ColorRamp = [
  [-1, [0.03, 0.045, 0.08]],
  [-0.34, [0.03, 0.045, 0.08]],
  [AFTERGLOW_END, [0, 0, 0]],
  [-0.13, [0.36, 0.075, 0.08]],
  [-0.04, [1.9, 0.4, 0.16]],
  [0.06, [3.2, 1.05, 0.25]],
  [0.22, [3.3, 1.65, 0.48]],
  [0.36, [2.9, 1.95, 1]],
  [0.55, [2.45, 2.25, 1.95]],
  [1, [2.45, 2.25, 1.95]],
];

/** Cumulus stands where the noise of `patterns` is over a threshold, and is thickest where it is this much over. */
const THRESHOLDS = { fairest: 0.56, fullest: 0.45, cloudy: 0.36, overcast: 0.1 };
const CUMULUS_SPAN = 0.23;
const OVERCAST_SPAN = 0.45;

const AURORA_LIGHT = [0.004, 0.04, 0.012];

export function setSkyEffects(fields: FrameUniforms, scene: Scene, settings: Settings): void {
  const { cloudiness, rain, wetness, coldness } = scene.weather;
  const overcast = fields.overcast[0];
  const sunHeight = fields.sunDirection[1];

  // Fair-weather cumulus rises on the day's heat, and thins at night.
  const heat = smoothstep(-0.8, 0, sunHeight);
  const fair = lerp(THRESHOLDS.fairest, THRESHOLDS.fullest, dailyValue(Daily.cumulus, scene) + 0.5 * (heat - 1));
  const threshold = lerp(
    lerp(fair, THRESHOLDS.cloudy, smoothstep(0, 0.6, cloudiness)),
    THRESHOLDS.overcast,
    overcast ** 2,
  );
  const span = lerp(CUMULUS_SPAN, OVERCAST_SPAN, overcast);
  fields.cloudCoverRamp[0] = 1 / span;
  fields.cloudCoverRamp[1] = -threshold / span;
  fields.highCloudCover[0] = settings.highClouds ? smoothstep(0.1, 0.9, dailyValue(Daily.cirrus, scene)) : 0;
  fields.highCloudCover[1] = settings.highClouds ? smoothstep(0.35, 1, dailyValue(Daily.cirrocumulus, scene)) : 0;
  sampleRamp(fields.cloudLight, CLOUD_LIGHT, sunHeight);
  vec3.scale(fields.cloudLightDirection, fields.sunDirection, sunHeight < AFTERGLOW_END ? -1 : 1);

  const activity = smoothstep(0.15, 0.7, dailyValue(Daily.aurora, scene, 0.5));
  const aurora = settings.aurora ? smoothstep(0.5, 0.95, coldness) * fields.starlight[0] ** 2 * activity : 0;
  fields.auroraStrength[0] = aurora;
  vec3.scaleAndAdd(fields.skyLightColor, fields.skyLightColor, AURORA_LIGHT, aurora);

  // A bow lies 42° from the point opposite the sun, so a high sun puts it under the ground.
  const isSunLow = smoothstep(0, 0.08, sunHeight) * (1 - smoothstep(0.5, 0.65, sunHeight));
  const afterRain = smoothstep(0.35, 0.7, wetness) * (1 - smoothstep(0.1, 0.4, rain));
  fields.rainbowStrength[0] = settings.rainbows ? isSunLow * afterRain * (1 - overcast) : 0;
}
