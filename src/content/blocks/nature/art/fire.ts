import { ramp } from '../../painting/ink';
import { animated, type Texture, TEXTURE_SIZE } from '../../../../engine/blocks/texture';
import { CLEAR, grid, type Tones } from '../../painting/tones';
import { paint } from './drawing';
import type { Recipes } from '../../../../engine/blocks/textures';

const FRAME_COUNT = 16;
const RADIANS_PER_TEXEL = (2 * Math.PI) / TEXTURE_SIZE;

/** Three tongues that snake and break off as waves of heat rise through them, a texel a frame. */
function flames(frame: number, phase: number): Tones {
  return grid((x, y) => {
    const across = x * RADIANS_PER_TEXEL + phase;
    const rising = (y + frame) * RADIANS_PER_TEXEL;
    const tongues = Math.sin(3 * across + 1.1 * Math.sin(rising + phase));
    const surges = Math.sin(rising + 2 * across) + 0.6 * Math.sin(2 * rising - across);
    const heat = y * 0.42 - 2.5 + tongues * 1.35 + surges * 0.65;
    return heat < 0 ? CLEAR : Math.min(Math.floor(heat), 4);
  });
}

function fire(colors: string, phase: number): Texture {
  const inks = ramp(colors, { glow: 255 });
  return animated(
    Array.from({ length: FRAME_COUNT }, (_, frame) => paint(flames(frame, phase), inks)),
    1,
  );
}

const BLAZE = 'bd4416 dc6c1a ea9626 f0c040 f0e49a';
const SOUL_BLAZE = '1a86a0 20adc0 38ccd4 7ce4e4 ccf0ee';

export const FIRES: Recipes = {
  fire_0: () => fire(BLAZE, 0),
  fire_1: () => fire(BLAZE, 2.3),
  soul_fire_0: () => fire(SOUL_BLAZE, 0),
  soul_fire_1: () => fire(SOUL_BLAZE, 2.3),
};
