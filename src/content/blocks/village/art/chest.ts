import type { Recipes } from '../../../../engine/blocks/textures';
import { colorize, METAL, type Ramp, ramp } from '../../painting/ink';
import { at, grid, over, tile, type Tones } from '../../painting/tones';
import { CHEST_TYPES } from '../chest';

interface ChestStyle {
  /** What fills the frame, in the first ramp. */
  panel: string;
  /** The panel's, the frame's and the emblem's. */
  ramps: Ramp[];
  latch: Ramp;
  /** Six texels wide, round the latch. */
  emblem: string;
}

export const BOARDS = `
  3343333233334433
  2232221222322222
  1111211111112111
  3334433333233343
  2322222322222122
  2222122222232222`;

export const TIMBER = ramp('5e4020 7d5626 98692b aa7a33 bb8c41');

export const IRON_BANDS = ramp('2a241f 382f26 483c2e 5a4c39 7b6c55', { gloss: 60 });

export const STEEL = ramp('6c7078 9a9ea5 c2c5c9 e0e1e2', METAL);

const LATCH_SHADOW = '...... ...... .0..0. .0..0. ..00..';

/** The row of a chest's side where the lid meets the box. */
const SEAM = 6;

/** Bands round a panel. Half of a double chest has none on the side where it `opens` to the other. */
function banded(panel: string, isSide: boolean, opens?: 'left' | 'right'): Tones {
  const boards = tile(panel);
  const [left, right] = [opens === 'left' ? -2 : 1, opens === 'right' ? 17 : 14];
  const [top, bottom] = isSide ? [2, 15] : [1, 14];
  return grid((x, y) => {
    const isUpright = x <= left || x >= right;
    const isLevel = y <= top || y >= bottom || (isSide && y === SEAM);
    if (isUpright && isLevel) return 14;
    if (isLevel) return y <= top ? 13 - Number(x % 5 === 3) : 11 - Number(y === SEAM);
    if (isUpright) return (x <= left ? 12 : 11) + Number(y % 4 === 0);
    const isShaded = x === left + 1 || y === bottom - 1;
    return Math.max(at(boards, x, y + 3) - Number(isShaded), 0);
  });
}

export function chestRecipes(chest: string, { panel, ramps, latch, emblem }: ChestStyle): Recipes {
  const recipes: Recipes = {
    [`${chest}_side`]: () => colorize(banded(panel, true), ...ramps),
    [`${chest}_latch`]: () => colorize(tile('32 21 20 10'), latch),
  };
  for (const type of CHEST_TYPES) {
    const opens = type === 'left' || type === 'right' ? type : undefined;
    const opensBehind = opens && (opens === 'left' ? 'right' : 'left');
    recipes[`${chest}_${type}_back`] = () => colorize(banded(panel, true, opensBehind), ...ramps);
    recipes[`${chest}_${type}_top`] = recipes[`${chest}_${type}_bottom`] = () =>
      colorize(banded(panel, false, opens), ...ramps);
    recipes[`${chest}_${type}_front`] = () => {
      const face = banded(panel, true, opens);
      // A double chest's emblem straddles the joint: drawn there it wraps round, and each half keeps its own side.
      const marked = over(face, emblem, opens ? 13 : 5, 5);
      const tones = grid((x, y) => at(opens === (x < 8 ? 'right' : 'left') ? face : marked, x, y));
      return colorize(tones, ...ramps);
    };
  }
  return recipes;
}

export const CHEST = chestRecipes('chest', {
  panel: BOARDS,
  ramps: [TIMBER, IRON_BANDS],
  latch: STEEL,
  emblem: LATCH_SHADOW,
});
