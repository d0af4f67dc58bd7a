// The colours of Minecraft's sky and fog, by its own curves. They are as seen on screen, not linear.
import { vec3 } from 'gl-matrix';
import { Fluid } from '../../../../engine/blocks/definition';
import type { Vec3 } from '../../../../core/coordinates';
import { clamp, lerp } from '../../../../core/math';
import type { Scene } from '../../../../render/scene';
import type { Dimension } from '../../describe/plan';
import type { WeatherUniforms } from './weather-uniforms';

const DAY_SKY: Vec3 = [0.47, 0.655, 1];
const DAY_FOG: Vec3 = [0.753, 0.847, 1];
/** The share of each channel that is left at night. */
const NIGHT_FOG: Vec3 = [0.06, 0.06, 0.09];
const NIGHT_CLOUD: Vec3 = [0.1, 0.1, 0.15];
const END_FOG: Vec3 = [0.094, 0.075, 0.094];
const WATER_FOG: Vec3 = [0.06, 0.16, 0.5];
const LAVA_FOG: Vec3 = [0.6, 0.1, 0];
/** Under water, Iris also gives the exponential fog that older packs were written for. */
const WATER_FOG_DENSITY = 0.03;
const RAIN_FOG_DIMMING: Vec3 = [0.5, 0.5, 0.4];
const GL_LINEAR = 9729;
const GL_EXP2 = 2049;

/** Takes a colour so much of the way to a grey, whose brightness is a share of its own. */
function turnGrey(color: Float32Array, brightness: number, amount: number): void {
  const grey = (0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2]) * brightness;
  for (let channel = 0; channel < 3; channel++) color[channel] = lerp(color[channel], grey, amount);
}

export class Atmosphere {
  /** These two have an alpha of 1, so that they can tint a mesh or clear a buffer. */
  readonly fog = Float32Array.of(0, 0, 0, 1);
  readonly sky = Float32Array.of(0, 0, 0, 1);
  readonly sunrise = new Float32Array(4);
  readonly stars = new Float32Array(4);
  readonly clouds = Float32Array.of(1, 1, 1, 1);
  readonly sunAndMoon = Float32Array.of(1, 1, 1, 1);
  /** From 0.2 at night to 1, for the lightmap. */
  daylight = 1;
  readonly uniforms = {
    fogColor: this.fog,
    skyColor: this.sky,
    fogStart: 0,
    fogEnd: 0,
    fogDensity: 0,
    fogMode: GL_LINEAR,
    fogShape: 1,
  };

  /** `netherFog` may change from frame to frame. */
  constructor(
    private readonly dimension: Dimension,
    private readonly netherFog: Vec3,
  ) {}

  /** `eastward` is how far the camera looks east, from −1 to 1. */
  update(
    sunAngle: number,
    far: number,
    eastward: number,
    { eyeFluid, eyeSkyLight, weather }: Scene,
    { rainStrength, thunderStrength }: WeatherUniforms['uniforms'],
  ): void {
    const { fog, sky, sunrise, uniforms } = this;
    const sunless = this.dimension === 'overworld' ? null : this.dimension === 'end' ? END_FOG : this.netherFog;
    const sunHeight = Math.sin(sunAngle * Math.PI * 2);
    const day = clamp(sunHeight * 2 + 0.5, 0, 1);
    const dimming = (1 - (rainStrength * 5) / 16) * (1 - (thunderStrength * 5) / 16);
    this.daylight = lerp(lerp(0.2, 1, clamp(sunHeight * 2 + 0.2, 0, 1) * dimming), 1, weather.flash);
    this.stars.fill((clamp(0.75 - sunHeight * 2, 0, 1) ** 2 / 2) * (1 - rainStrength));
    this.sunAndMoon[3] = 1 - rainStrength;

    const risen = clamp(sunHeight / 0.8 + 0.5, 0, 1);
    vec3.set(sunrise, risen * 0.3 + 0.7, risen * risen * 0.7 + 0.2, 0.2);
    sunrise[3] = Math.sin(risen * Math.PI) ** 2;
    const facesSun = Math.max(Math.cos(sunAngle * Math.PI * 2) > 0 ? eastward : -eastward, 0) * sunrise[3];
    const skyShare = 1 - lerp(0.25, 1, Math.min(far / 512, 1)) ** 0.25;
    for (let channel = 0; channel < 3; channel++) {
      sky[channel] = sunless ? 0 : DAY_SKY[channel] * day;
      const haze = lerp(DAY_FOG[channel] * lerp(NIGHT_FOG[channel], 1, day), sunrise[channel], facesSun);
      fog[channel] = sunless?.[channel] ?? lerp(haze, sky[channel], skyShare);
      this.clouds[channel] = lerp(NIGHT_CLOUD[channel], 1, day);
      fog[channel] *= (1 - rainStrength * RAIN_FOG_DIMMING[channel]) * (1 - thunderStrength / 2);
    }
    turnGrey(sky, 0.6, rainStrength * 0.75);
    turnGrey(sky, 0.2, thunderStrength * 0.75);
    turnGrey(this.clouds, 0.6, rainStrength * 0.95);
    turnGrey(this.clouds, 0.2, thunderStrength * 0.95);

    uniforms.fogShape = Number(eyeFluid === Fluid.none);
    uniforms.fogMode = eyeFluid === Fluid.water ? GL_EXP2 : GL_LINEAR;
    uniforms.fogDensity = eyeFluid === Fluid.water ? WATER_FOG_DENSITY : 0;
    if (eyeFluid === Fluid.lava) this.setFog(0.25, 2, LAVA_FOG, 1);
    else if (eyeFluid === Fluid.water)
      this.setFog(-8, Math.min(far, 64), WATER_FOG, lerp(0.3, 1, day * Math.sqrt(eyeSkyLight)));
    else if (this.dimension === 'nether') this.setFog(far * 0.05, Math.min(far, 192) / 2, fog, 1);
    else this.setFog(far - clamp(far / 10, 4, 64), far, fog, 1);
  }

  private setFog(start: number, end: number, color: Vec3 | Float32Array, brightness: number): void {
    this.uniforms.fogStart = start;
    this.uniforms.fogEnd = end;
    vec3.scale(this.fog, color, brightness);
  }
}
