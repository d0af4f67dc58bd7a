import { rampAround } from '../../painting/ink';
import { type Texture, TEXTURE_SIZE } from '../../../../engine/blocks/texture';
import { tile } from '../../painting/tones';
import { PATTERNS } from './banner-patterns';
import { CLOTH_COLORS } from './palette';
import type { Recipes } from '../../../../engine/blocks/textures';

export interface BannerLayer {
  pattern: string;
  dye: string;
}

/** Soft upright folds in a plain weave. */
const FOLDS = '2332221223332212 2233221222322112 2332222223332212 2232221123322122';
const FOLD_CONTRAST = 4;

/** The top or bottom half of a banner. Each layer dyes what is under it, and the folds show through all of them. */
function weave(isTop: boolean, layers: BannerLayer[]): Texture {
  const folds = tile(FOLDS);
  const color = new Uint8Array(folds.length * 4).fill(255);
  for (const { pattern, dye } of layers) {
    const [coverage, hex] = [PATTERNS.get(pattern), CLOTH_COLORS.get(dye)];
    if (!coverage || !hex) continue;
    const inks = rampAround(hex, FOLD_CONTRAST);
    folds.forEach((tone, texel) => {
      const [x, y] = [texel % TEXTURE_SIZE, Math.floor(texel / TEXTURE_SIZE)];
      const share = Number(coverage(x - 7.5, isTop ? y - 15.5 : y + 0.5));
      inks[tone].rgb.forEach((level, channel) => {
        color[texel * 4 + channel] += Math.round((level - color[texel * 4 + channel]) * share);
      });
    });
  }
  return { color, surface: new Uint8Array(color.length) };
}

/** The name of the texture for half a banner, which `paintBanner` reads back. */
export function bannerTexture(half: 'top' | 'bottom', layers: BannerLayer[]): string {
  return `banner=${[half, ...layers.map(({ pattern, dye }) => `${pattern}:${dye}`)].join()}`;
}

export function paintBanner(detail: string): Texture {
  const [half, ...layers] = detail.split(',');
  return weave(
    half === 'top',
    layers.map((layer) => layer.split(':')).map(([pattern, dye]) => ({ pattern, dye })),
  );
}

export const BANNER_ART: Recipes = Object.fromEntries(
  [...CLOTH_COLORS.keys()].map((dye) => [`${dye}_banner_cloth`, () => weave(true, [{ pattern: 'base', dye }])]),
);
