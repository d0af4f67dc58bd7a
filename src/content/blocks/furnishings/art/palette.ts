import { type Finish, type Ramp, rampAround } from '../../painting/ink';
import type { Texture } from '../../../../engine/blocks/texture';
import { sprite, stamp, type Tones } from '../../painting/tones';
import type { Recipes } from '../../../../engine/blocks/textures';

function colorsByName(list: string): Map<string, string> {
  return new Map(list.split(/\s+/).map((pair) => pair.split(':') as [string, string]));
}

/** Each dye on banners and blankets. */
export const CLOTH_COLORS =
  colorsByName(`white:e2e3df light_gray:969691 gray:474d52 black:222227 brown:7a4f31 red:a62f28
  orange:e47a22 yellow:e9c53c lime:7ab826 green:567420 cyan:1c9094 light_blue:44a8cf blue:3a44a0 purple:8034aa magenta:b94cb0
  pink:e288a5`);

/** Each dye on a shulker's shell, which takes it more deeply. */
export const SHELL_COLORS =
  colorsByName(`white:d5d9d8 light_gray:7f7f77 gray:3c4044 black:212127 brown:6b4428 red:8f2523
  orange:de6c1c yellow:e7b528 lime:66ab22 green:506724 cyan:1a7a87 light_blue:38a1ce blue:30348e purple:69289a magenta:ab3ca1
  pink:de7b9d`);

export const PLANK_COLORS =
  colorsByName(`oak:a68450 spruce:765735 birch:c4b27e jungle:a67855 acacia:a85d36 dark_oak:583d25
  mangrove:7a3b33 cherry:dfb1a9 pale_oak:dcd2cf poplar:9b8e81 bamboo:c9b559 crimson:6f384e warped:2c716b`);

/** The wood under the bark, which hanging signs and shelves are made of. */
export const STRIPPED_COLORS =
  colorsByName(`oak:b09057 spruce:765b38 birch:c5b078 jungle:a98354 acacia:ac5e3d dark_oak:56422b
  mangrove:7b3b33 cherry:d49192 pale_oak:e2dad7 poplar:a39585 bamboo:c9b658 crimson:883c5a warped:3a928d`);

const COPPERS: Record<string, [color: string, finish: Finish]> = {
  '': ['b4664a', { gloss: 150, metallic: 200 }],
  exposed_: ['997562', { gloss: 110, metallic: 140 }],
  weathered_: ['668c66', { gloss: 60, metallic: 50 }],
  oxidized_: ['50977c', { gloss: 30 }],
};

export function copperRamp(age: string): Ramp {
  return rampAround(COPPERS[age][0], 17, COPPERS[age][1]);
}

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
