import { grid, over, type Tones } from '../../painting/tones';
import { paint } from './drawing';
import type { Recipes } from '../../../../engine/blocks/textures';

const CAP = '5e3620 7d4825 9c5f2c b97c3c d3a05a';
const FLESH = 'a08660 bba37a d3be95 e6d7b3';

/** The tone of each growth ring, from the wall out to the pale rim. */
const RINGS = [0, 1, 1, 2, 3, 1, 2, 3, 4, 13];

const EDGES = `
  ddcdddddcddddcdd
  cbcbccbcbccbcbcc
  babababababababa
  ddcddddcddddcddd
  cbccbcbccbcbccbc
  babababababababa`;

function cap(width: number, depth: number): Tones {
  const top = grid((x, y) => {
    const [across, out] = [Math.abs(x + 0.5 - width / 2) / (width / 2), (y + 0.5) / depth];
    // Between a circle and the square that the cap is.
    const reach = (across ** 4 + out ** 4) ** 0.25;
    return RINGS[Math.min(Math.floor(reach * RINGS.length), RINGS.length - 1)];
  });
  return over(top, EDGES, 0, 10);
}

/** They fan out from the wall, which is at the bottom of an underside's picture. */
function gills(width: number, depth: number): Tones {
  return grid((x, y) => {
    if (x === 0 || x === width - 1 || y === 0) return 13;
    return Math.floor(Math.atan2(x + 0.5 - width / 2, depth + 2 - y) * 5) & 1 ? 10 : 12;
  });
}

function recipesOf(name: string, width: number, depth: number): Recipes {
  return {
    [name]: () => paint(cap(width, depth), CAP, FLESH),
    [`${name}_gills`]: () => paint(gills(width, depth), CAP, FLESH),
  };
}

export const SHELF_MUSHROOMS: Recipes = {
  ...recipesOf('small_shelf_mushroom_cap', 10, 7),
  ...recipesOf('small_shelf_mushroom_stump', 6, 4),
  ...recipesOf('large_shelf_mushroom_cap', 14, 10),
  ...recipesOf('large_shelf_mushroom_stump', 8, 6),
};
