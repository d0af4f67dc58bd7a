import { scatter } from '../../painting/painters';
import { flat } from '../../painting/tones';
import { paint, recipesFor } from './patterns';
import type { Recipes } from '../../../../engine/blocks/textures';

/** Each dye's colour in concrete that has set, and in its powder. */
const COLORS: Record<string, [set: string, powder: string]> = {
  white: ['cfd5d6', 'e0e1e2'],
  light_gray: ['7d7d74', '9b9b94'],
  gray: ['383b3f', '4d5155'],
  black: ['16171b', '1f2126'],
  brown: ['603c22', '7d5537'],
  red: ['8e2322', 'a73734'],
  orange: ['de6316', 'e18424'],
  yellow: ['ebae1a', 'e6c53a'],
  lime: ['5fa81e', '7dbb2d'],
  green: ['495b25', '61762e'],
  cyan: ['187787', '27939c'],
  light_blue: ['2689c5', '4bb3d3'],
  blue: ['2e318e', '464aa5'],
  purple: ['64229a', '8339b0'],
  magenta: ['a8329e', 'bf55b7'],
  pink: ['d4668f', 'e299b4'],
};

/** Builders choose concrete for its flat colour, so these marks barely show. */
const TROWEL_MARKS = ['.2222. 222...', '000.. ..000', '..222 222..', '.00 00.'];
const GRAINS = ['43 31', '.3 10', '3.. .14', '1.3 .1.', '4 1', '33. .11'];

export const CONCRETE: Recipes = recipesFor(COLORS, (dye, [set, powder]) => ({
  [`${dye}_concrete`]: () => paint(scatter(flat(1), TROWEL_MARKS, 'medium'), [set, 2.2, { gloss: 30 }]),
  [`${dye}_concrete_powder`]: () => paint(scatter(scatter(flat(2), GRAINS, 'medium'), GRAINS, 'dense'), [powder, 7]),
}));
