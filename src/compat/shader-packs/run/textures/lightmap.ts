import { clamp, lerp } from '../../../../core/math';
import type { Gpu } from '../../../../render/gl/context';
import { createTexture, type Texture } from '../../../../render/gl/texture';
import type { Dimension } from '../../describe/plan';

/** Minecraft's default, halfway from Moody to Bright. */
export const SCREEN_BRIGHTNESS = 0.5;
export const AMBIENT_LIGHT: Record<Dimension, number> = { overworld: 0, nether: 0.1, end: 0 };
const END_GLOW = [0.99, 1.12, 1];

/** One channel of Minecraft's colour for two levels of light. `daylight` runs from 0.2 at night to 1. */
export function lightAt(
  channel: number,
  blockLevel: number,
  skyLevel: number,
  daylight: number,
  dimension: Dimension,
): number {
  const brightness = (level: number): number => lerp(level / (60 - 3 * level), 1, AMBIENT_LIGHT[dimension]);
  const lift = (value: number): number => clamp(lerp(value, 0.75, 0.04), 0, 1);
  const flame = brightness(blockLevel) * 1.5;
  const warmth = channel === 0 ? 1 : channel === 1 ? (flame * 0.6 + 0.4) * 0.6 + 0.4 : flame * flame * 0.6 + 0.4;
  const sky = brightness(skyLevel) * (daylight * 0.95 + 0.05) * (channel === 2 ? 1 : lerp(daylight, 1, 0.35));
  const light =
    dimension === 'end' ? clamp(lerp(flame * warmth, END_GLOW[channel], 0.25), 0, 1) : lift(flame * warmth + sky);
  return lift(lerp(light, 1 - (1 - light) ** 4, SCREEN_BRIGHTNESS));
}

/** Block light across, and sky light down. */
export class Lightmap {
  readonly texture: Texture;
  private readonly texels = new Uint8Array(16 * 16 * 4).fill(255);
  private daylight = NaN;

  constructor(
    private readonly gpu: Gpu,
    private readonly dimension: Dimension,
  ) {
    this.texture = createTexture(gpu, 16, 16, { format: 'RGBA8', smooth: true });
  }

  update(daylight: number): void {
    if (daylight === this.daylight) return;
    this.daylight = daylight;
    const { gl, state } = this.gpu;
    for (let texel = 0; texel < 256; texel++)
      for (let channel = 0; channel < 3; channel++)
        this.texels[texel * 4 + channel] = lightAt(channel, texel & 15, texel >> 4, daylight, this.dimension) * 255;
    state.bindForUpload(this.texture);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, 16, 16, gl.RGBA, gl.UNSIGNED_BYTE, this.texels);
  }
}
