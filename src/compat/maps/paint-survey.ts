import { findTexture } from '../../engine/blocks/textures';
import { farQuad } from '../../engine/blocks/far-look';
import { memoize } from '../../core/memoize';
import { Tint } from '../../engine/blocks/model';
import { AIR } from '../../engine/blocks/states';
import { lerp, smoothstep } from '../../core/math';
import { ALL_BIOMES } from '../../content/biome-table';
import type { MapSurvey } from '../../protocol/map-survey';

/** Water hides its bed altogether at this depth, and is at its darkest at the next. */
const OPAQUE_DEPTH = 5;
const DARKEST_DEPTH = 30;

/** A top's mean colour, as the part that takes no tint and the part that does. */
function meanOf(state: number): { plain: number[]; tinted: number[]; tint: number } {
  const { texture = 'stand_in', tint = Tint.none } = farQuad(state, true) ?? {};
  const { color, surface } = findTexture(texture);
  const [plain, tinted] = [
    [0, 0, 0],
    [0, 0, 0],
  ];
  let cover = 0;
  for (let at = 0; at < color.length; at += 4) cover += color[at + 3];
  for (let at = 0; at < color.length; at += 4) {
    const share = tint === Tint.none ? 0 : surface[at] / 255;
    for (let channel = 0; channel < 3; channel++) {
      const value = (color[at + channel] * color[at + 3]) / (cover || 1);
      plain[channel] += value * (1 - share);
      tinted[channel] += value * share;
    }
  }
  return { plain, tinted, tint };
}

/** Gives a function that colours a survey's pixel by the textures now in use, as RGBA. Where nothing lies, it is clear. */
export function surveyPainter(): (survey: MapSurvey, pixel: number) => number[] {
  const mean = memoize(meanOf);
  return ({ states, waterDepths, biomes }, pixel) => {
    const depth = waterDepths[pixel];
    if (states[pixel] === AIR && depth === 0) return [0, 0, 0, 0];
    const { plain, tinted, tint } = mean(states[pixel]);
    const tints = ALL_BIOMES[biomes[pixel]].colors;
    const water = depth === 0 ? 0 : lerp(0.55, 1, smoothstep(0, OPAQUE_DEPTH, depth));
    const brightness = lerp(1.2, 0.65, smoothstep(0, DARKEST_DEPTH, depth));
    const channels = plain.map((value, channel) => {
      const ground = tint === Tint.none ? value : value + (tinted[channel] * tints[tint - 1][channel]) / 255;
      return lerp(ground, tints[Tint.water - 1][channel] * brightness, water);
    });
    return [...channels, 255];
  };
}
