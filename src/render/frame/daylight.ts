import { vec3 } from 'gl-matrix';
import type { SunDirection } from '../../api/camera';
import { lookDirection } from '../../core/camera';
import type { Vec3 } from '../../core/coordinates';
import { clamp, lerp, RADIANS_PER_DEGREE, smoothstep } from '../../core/math';

/** The sun's path leans south, so that even at noon walls cast shadows and face the light differently. */
const ORBIT_TILT = 28 * RADIANS_PER_DEGREE;
/** The sun, moon and stars turn about this. */
export const ORBIT_AXIS: Vec3 = [0, -Math.sin(ORBIT_TILT), Math.cos(ORBIT_TILT)];

/** As the height of a unit vector. Keeps night shading from lighting the world from below. */
export const MIN_LIGHTING_SUN_ELEVATION = 0.08;

/** The sun's heights at which daylight is 0 and 1. */
const NIGHT_SUN_HEIGHT = -0.2;
const DAY_SUN_HEIGHT = 0.5;
/** Direct light passes from the sun to the moon at this daylight, where both are dark. */
const HANDOVER_DAYLIGHT = 0.22;

/** Linear colours, each with the value at which it holds, in rising order. */
export type ColorRamp = [number, Vec3][];

export function sampleRamp(out: vec3, ramp: ColorRamp, value: number): void {
  let next = 1;
  while (ramp[next][0] < value) next++;
  const from = ramp[next - 1];
  const to = ramp[next];
  vec3.lerp(out, from[1], to[1], (value - from[0]) / (to[0] - from[0]));
}

/** By daylight: the moon's blue, nothing, and then the sun through ever less air. */
const DIRECT_LIGHT: ColorRamp = [
  [0, [0.1, 0.165, 0.31]],
  [HANDOVER_DAYLIGHT, [0, 0, 0]],
  [0.29, [1.7, 0.42, 0.1]],
  [0.37, [3.3, 1.1, 0.25]],
  [0.47, [4, 1.55, 0.38]],
  [0.62, [4, 1.85, 0.55]],
  [0.78, [3.45, 2.05, 0.85]],
  [1, [2.45, 2.15, 1.72]],
];

/** Sky light as it looks on screen. Shading needs it linear. */
const DAY_SKY_LIGHT: Vec3 = [0.85, 0.95, 1.05];
const NIGHT_SKY_LIGHT: Vec3 = [0.25, 0.35, 0.55];
/** What a glowing horizon adds to it. */
const TWILIGHT_TINT: Vec3 = [0.03, -0.04, -0.05];
const DISPLAY_GAMMA = 2.2;

const NIGHT_SHADOW_DEPTH = 0.65;
const NOON_SHADOW_DEPTH = 1;

export function sunAt(hours: number, out: Vec3 = [0, 0, 0]): Vec3 {
  // How far the sky has turned since sunrise.
  const orbitAngle = ((hours - 6) / 12) * Math.PI;
  const rise = Math.sin(orbitAngle);
  vec3.set(out, Math.cos(orbitAngle), rise * Math.cos(ORBIT_TILT), rise * Math.sin(ORBIT_TILT));
  return out;
}

/** Everything that follows from where the sun is. */
export class Daylight {
  /** 0 at night and 1 in full day. */
  amount = 0;
  /** Toward the sun that is drawn, which sets. */
  readonly sunDirection: Vec3 = [0, 0, 0];
  /** At right angles to that. The stars and the moon's face are set by the two. */
  readonly orbitAxis: Vec3 = [0, 0, 0];
  /** Toward what lights the world and casts shadows: the sun or the moon, held above the horizon. */
  readonly lightDirection: Vec3 = [0, 0, 0];
  readonly lightColor: Vec3 = [0, 0, 0];
  readonly skyLightColor: Vec3 = [0, 0, 0];
  /** The share of direct light that a shadow takes away. */
  shadowDepth = 0;

  update(hours: number, sun: SunDirection | null = null): this {
    const { sunDirection, lightDirection, orbitAxis } = this;
    if (sun) {
      lookDirection(sun.azimuth, -sun.elevation, sunDirection);
      lookDirection(sun.azimuth + 90, 0, orbitAxis);
    } else {
      sunAt(hours, sunDirection);
      vec3.copy(orbitAxis, ORBIT_AXIS);
    }
    const amount = (this.amount = clamp(
      (sunDirection[1] - NIGHT_SUN_HEIGHT) / (DAY_SUN_HEIGHT - NIGHT_SUN_HEIGHT),
      0,
      1,
    ));

    vec3.scale(lightDirection, sunDirection, amount < HANDOVER_DAYLIGHT ? -1 : 1);
    const height = Math.max(lightDirection[1], MIN_LIGHTING_SUN_ELEVATION);
    const stretch = Math.sqrt((1 - height * height) / (lightDirection[0] ** 2 + lightDirection[2] ** 2));
    vec3.set(lightDirection, lightDirection[0] * stretch, height, lightDirection[2] * stretch);

    sampleRamp(this.lightColor, DIRECT_LIGHT, amount);

    const dayShare = smoothstep(0, 1, amount);
    const twilight = smoothstep(0, 0.22, amount) * (1 - smoothstep(0.55, 1, amount));
    for (let channel = 0; channel < 3; channel++) {
      const onScreen = lerp(NIGHT_SKY_LIGHT[channel], DAY_SKY_LIGHT[channel], dayShare);
      this.skyLightColor[channel] = (onScreen + TWILIGHT_TINT[channel] * twilight) ** DISPLAY_GAMMA;
    }
    this.shadowDepth = lerp(NIGHT_SHADOW_DEPTH, NOON_SHADOW_DEPTH, Math.sqrt(Math.sqrt(amount)));
    return this;
  }
}
