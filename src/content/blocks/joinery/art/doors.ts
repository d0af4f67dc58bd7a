import { colorize, METAL, type Ramp, ramp } from '../../painting/ink';
import { CLEAR, grid, over, sprite, tile, type Tones } from '../../painting/tones';
import type { Recipes } from '../../../../engine/blocks/textures';

export const WROUGHT_IRON = ramp('34363b 4d5057 6c7078 92969d', METAL);
export const BRASS = ramp('6f5424 94722f b8923f d6b662', METAL);

/**
 * Pixel maps, each repeated to fill a panel ten texels square. A dot shows the boards, and a 9 is cut right through.
 * The three texels round a panel stay solid, because they also clothe the door's edges.
 */
export interface DoorDesign {
  upper: string;
  lower: string;
  /** The trapdoor's. By default, the lower panel. */
  hatch?: string;
}

const HOLE = 9;
const RIM = 3;
const PANEL_SIZE = 10;

const HINGE = 'cdc bba';
const HANDLE = 'cd bc ab';

/** The body of a door is upright boards. */
const BOARDS = tile(`
  3321332133213321
  3321432133213331
  3221332143213321
  3321332133213221
  4321322133213321
  3321332132214321
  3331332133213321
  3321332133313321`);

/** Stiles down both sides, and a rail across the end of the door at each row of `rails`. */
function framedBoards(rails: number[]): Tones {
  return grid((x, y) => {
    if (x === 0 || x === 15) return x === 0 ? 2 : 0;
    if (rails.includes(y)) return 4;
    if (rails.includes(y - 1)) return y === 15 ? 0 : 3;
    if (x === 1 || x === 14) return x === 1 ? 4 : 3;
    if (x === 13 || y === 13) return 2;
    return x === 2 || rails.includes(y - 2) ? 1 : BOARDS[y * 16 + x];
  });
}

function panelled(map: string, ...rails: number[]): Tones {
  const rows = sprite(map);
  return framedBoards(rails).map((board, texel) => {
    const [x, y] = [(texel & 15) - RIM, (texel >> 4) - RIM];
    const isInPanel = Math.min(x, y) >= 0 && Math.max(x, y) < PANEL_SIZE;
    const tone = isInPanel ? rows[y % rows.length][x % rows[0].length] : CLEAR;
    return tone === CLEAR ? board : tone === HOLE ? CLEAR : tone;
  });
}

/** A door's halves, hinged on the left, and a trapdoor. The second ramp is for metal fittings. */
export function doorRecipes(material: string, design: DoorDesign, ...ramps: Ramp[]): Recipes {
  const { upper, lower, hatch = lower } = design;
  return {
    [`${material}_door_top`]: () => colorize(over(over(panelled(upper, 0), HINGE, 0, 3), HANDLE, 13, 13), ...ramps),
    [`${material}_door_bottom`]: () => colorize(over(panelled(lower, 0, 14), HINGE, 0, 11), ...ramps),
    [`${material}_trapdoor`]: () => colorize(panelled(hatch, 0, 14), ...ramps),
  };
}
