// What the weather, the biome and the day's own character do to the light and the air.
import { lerp, smoothstep } from '../../core/math';
import { hash2, toUnit } from '../../core/random';
import { Fluid } from '../../engine/blocks/definition';
import type { Scene } from '../scene';
import type { FrameUniforms } from './frame-uniforms';

/** Haze for each block on a clear noon: the part that is the same at every height, and the part that lies low. */
export const EVEN_HAZE = 0.00036;
export const LOW_HAZE = 0.0008;
/** The height over which the low part thins to a third. Mist is low haze that has thickened and sunk. */
export const HAZE_HEIGHT = 70;
const MIST_HEIGHT = 14;
const MIST_HAZE = 0.007;
/** Rain's haze lies mostly low, so that peaks stand out of it. */
const RAIN_HAZE = 0.0018;
const RAIN_MIST = 0.012;
const RAIN_MIST_HEIGHT = 24;
const SNOW_HAZE = 0.009;
const CAVE_HAZE = 0.012;
/** A cave's haze is cold and faint, and warm where there is lamplight round the eye. */
const CAVE_GLOW = [0.002, 0.004, 0.007];
const LAMPLIT_GLOW = [0.075, 0.04, 0.022];

const OVERCAST_TINT = [0.84, 1, 1.22];
const LIGHTNING = [0.8, 0.9, 1.4];

/** The seeds of what changes from day to day. These give a world's first day and night a little of everything. */
export const Daily = { dust: 10, mist: 2, cumulus: 24, cirrus: 8, cirrocumulus: 13, aurora: 16 } as const;

function valueOfDay(trait: number, day: number, worldSeed: number): number {
  return toUnit(hash2(trait, day, day > 1 ? worldSeed : 0));
}

/**
 * A random number from 0 to 1 for each noon, and a smooth blend of them in between. Up to its second noon, every world
 * has the same. `lead` is in days.
 */
export function dailyValue(trait: number, { day, hours, skySeed }: Scene, lead = 0): number {
  const days = day + hours / 24 - 0.5 + lead;
  const last = Math.floor(days);
  return lerp(valueOfDay(trait, last, skySeed), valueOfDay(trait, last + 1, skySeed), smoothstep(0, 1, days - last));
}

/** How far cloud has closed over the sky. In rain it is 1, and there is no direct light at all. */
export const overcastOf = (cloudiness: number): number => smoothstep(0.435, 0.89, cloudiness);

/** Changes the uniforms of a clear sky, whose light must be set, to those of this scene's. */
export function setAtmosphere(fields: FrameUniforms, scene: Scene, lampLevel: number, isShowroom: boolean): void {
  const { cloudiness, rain, snow, storm, wetness, coldness, humidity } = scene.weather;
  const { lightColor, skyLightColor } = fields;
  const daylight = fields.daylight[0];
  const overcast = (fields.overcast[0] = overcastOf(cloudiness));
  const desert = (1 - smoothstep(0, 0.25, humidity)) * (1 - coldness);
  fields.dustiness[0] = 0.6 * dailyValue(Daily.dust, scene) * (1 - 0.7 * coldness) + 0.6 * desert;
  fields.starlight[0] *= 1 - overcast;

  const dawn = smoothstep(2, 5, scene.hours) * (1 - smoothstep(6.5, 9, scene.hours));
  const damp = smoothstep(0, 0.55, humidity + wetness) * lerp(0.6, 1, dailyValue(Daily.mist, scene));
  const buried = fields.buried[0];
  const mist = (fields.mistiness[0] = isShowroom ? 0 : dawn * damp * (1 - buried));
  const underground = scene.eyeFluid === Fluid.none ? buried * (1 - smoothstep(0, 0.3, fields.eyeSkyLight[0])) : 0;
  fields.underground[0] = underground;
  const clearHaze = lerp(1.25, 1, daylight) * (0.8 + 0.5 * humidity + 0.7 * desert + 0.6 * overcast);
  fields.evenHaze[0] = lerp(EVEN_HAZE * clearHaze + RAIN_HAZE * rain + SNOW_HAZE * snow, CAVE_HAZE, underground);
  fields.lowHaze[0] = LOW_HAZE * clearHaze + Math.max(MIST_HAZE * mist, RAIN_MIST * rain);
  fields.hazeFalloff[0] = lerp(lerp(1 / HAZE_HEIGHT, 1 / RAIN_MIST_HEIGHT, rain), 1 / MIST_HEIGHT, mist);

  // Cloud turns some of the sun's light into the sky's, and greys it. Snow throws much of it back up.
  const grey = (skyLightColor[1] * 0.85 + lightColor[1] * 0.13) * (1 - 0.55 * storm) * (1 + 0.5 * snow);
  for (let channel = 0; channel < 3; channel++) {
    skyLightColor[channel] = lerp(
      skyLightColor[channel],
      grey * OVERCAST_TINT[channel],
      overcast * lerp(0.4, 1, daylight),
    );
    lightColor[channel] *= 1 - overcast;
    fields.caveGlow[channel] = (CAVE_GLOW[channel] + LAMPLIT_GLOW[channel] * lampLevel) * underground;
  }
}

/** It is too brief for the eye to adapt to, so it is added once the exposure has been estimated. */
export function addLightning({ skyLightColor, skyRange, daylight, lightningFlash }: FrameUniforms): void {
  const strength = lightningFlash[0] * lerp(0.7, 1.5, daylight[0]);
  for (let channel = 0; channel < 3; channel++) skyLightColor[channel] += LIGHTNING[channel] * strength;
  skyRange[0] += strength;
}
