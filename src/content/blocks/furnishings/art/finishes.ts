// The colours of shells, woods and copper. `palette.ts` has only what villages need too, which is in the first download.
import { type Finish, type Ramp, rampAround } from '../../painting/ink';
import { colorsByName } from './palette';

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
