import type { Texture } from '../../../../engine/blocks/texture';
import { sprite, stamp, type Tones } from '../../painting/tones';
import type { Recipes } from '../../../../engine/blocks/textures';

export function colorsByName(list: string): Map<string, string> {
  return new Map(list.split(/\s+/).map((pair) => pair.split(':') as [string, string]));
}

/** Each dye on banners and blankets. */
export const CLOTH_COLORS =
  colorsByName(`white:e2e3df light_gray:969691 gray:474d52 black:222227 brown:7a4f31 red:a62f28
  orange:e47a22 yellow:e9c53c lime:7ab826 green:567420 cyan:1c9094 light_blue:44a8cf blue:3a44a0 purple:8034aa magenta:b94cb0
  pink:e288a5`);

/** Pixel maps drawn on top of `base`, each at its own place. */
export function collage(base: Tones, ...pieces: [map: string, left: number, top: number][]): Tones {
  const tones = [...base];
  for (const [map, left, top] of pieces) stamp(tones, sprite(map), left, top);
  return tones;
}

/** Each drawing in each colour. A `*` in a drawing's name stands for the colour's. */
export function inColors(colors: Map<string, string>, drawings: Record<string, (hex: string) => Texture>): Recipes {
  return Object.fromEntries(
    [...colors].flatMap(([color, hex]) =>
      Object.entries(drawings).map(([name, draw]) => [name.replace('*', color), () => draw(hex)]),
    ),
  );
}
