import { colorize, rampAround } from '../../painting/ink';
import { framed } from '../../painting/painters';
import type { Texture } from '../../../../engine/blocks/texture';
import { flat, grid, over, tile, type Tones } from '../../painting/tones';
import { SHELL_COLORS } from './finishes';
import { inColors } from './palette';
import type { Recipes } from '../../../../engine/blocks/textures';

/** The lid comes down at the corners, and the base rises between them. */
const SHELL_SIDE = `
  3444444444444443
  4333333333333332
  3322332222332231
  3222222332222221
  3232222222222321
  3222223223222221
  3222222222222221
  3221111111111221
  3221000000003221
  3221233333323221
  3221222222213221
  1111222222211111
  0000222112220000
  2332222222222331
  2212212222122121
  1111111111111110`;

const SHELL_LID = `
  1111111111
  1333333334
  1322222224
  1322332224
  1323222124
  1323222124
  1322211224
  1322222224
  1322222224
  2444444444`;

function shell(draw: () => Tones): (hex: string) => Texture {
  return (hex) => colorize(draw(), rampAround(hex, 12, { gloss: 70 }));
}

const SHELL_FACES = {
  '*shulker_box_side': shell(() => tile(SHELL_SIDE)),
  '*shulker_box_top': shell(() => framed(over(flat(2), SHELL_LID, 3, 3), 4, 1)),
  '*shulker_box_bottom': shell(() => grid((x, y) => [2, 1, 0][Math.min(x, y, 15 - x, 15 - y) % 3])),
};

export const DYED_ART: Recipes = {
  ...inColors(
    new Map([['', '8c648e'], ...[...SHELL_COLORS].map(([dye, hex]) => [`${dye}_`, hex] as const)]),
    SHELL_FACES,
  ),
};
