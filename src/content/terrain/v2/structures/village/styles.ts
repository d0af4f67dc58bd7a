import type { Random } from '../../../../../core/random';
import { BIRCH_TREE, CHERRY_TREE, OAK_TREE } from '../../../common/features/broadleaves';
import type { Shape } from '../../../common/features/brush';
import { SPRUCE_TREE, YOUNG_SPRUCE } from '../../../common/features/conifers';
import { mix, oneOf } from '../drawing/blocks';
import type { Block } from '../drawing/frame';
import { isArid, type Masonry, masonryOf } from '../drawing/masonry';
import type { Place } from '../siting/place';
import { PALM } from './greenery';

/** What one building is made of. */
export interface Materials {
  stone: Masonry;
  /** The wood of posts and beams, and that of doors, shutters and floors. */
  timber: string;
  joinery: string;
  infill: Block;
  /** Its walls are logs that cross at the corners. */
  isLogBuilt: boolean;
  /** These two come as stairs and slabs. The verge is the roof's edge. */
  roof: string;
  verge: string;
  isSteep: boolean;
  /** Of its bedding, rugs and awnings. */
  dye: string;
}

/** What a village's buildings have in common. */
export interface Style {
  stone: Masonry;
  isArid: boolean;
  paving: Block;
  /** The material of the half steps where a path climbs. */
  steps: string;
  wood: string;
  trees: Shape[];
  /** Each building's are a little different. */
  materials(): Materials;
}

const DYES = ['red', 'blue', 'yellow', 'cyan', 'orange', 'green', 'purple'];
const ROOFS = [
  ['bricks', 'dark_oak_planks'],
  ['bricks', 'stone_bricks'],
  ['deepslate_tiles', 'spruce_planks'],
  ['dark_oak_planks', 'cobblestone'],
  ['oak_planks', 'dark_oak_planks'],
  ['granite', 'spruce_planks'],
];
const PLASTERS = ['calcite', 'calcite', 'white_wool', 'white_terracotta', 'smooth_sandstone'];

export function styleOf(place: Place, random: Random): Style {
  const stone = masonryOf(place);
  const [usualRoof, usualPlaster] = [oneOf(random, ...ROOFS), oneOf(random, ...PLASTERS)];
  const mostly = <Item>(usual: Item, others: Item[]): Item => (random.next() < 0.55 ? usual : oneOf(random, ...others));
  const timberFramed = (): Materials => {
    const [roof, verge] = mostly(usualRoof, ROOFS);
    return {
      stone,
      timber: oneOf(random, 'stripped_dark_oak', 'stripped_spruce', 'spruce'),
      joinery: oneOf(random, 'spruce', 'spruce', 'oak', 'dark_oak'),
      infill: mostly(usualPlaster, PLASTERS),
      isLogBuilt: false,
      roof,
      verge,
      isSteep: random.next() < 0.4,
      dye: oneOf(random, ...DYES),
    };
  };
  const temperate: Style = {
    stone,
    isArid: false,
    paving: mix({ dirt_path: 14, gravel: 1, coarse_dirt: 1 }),
    steps: 'spruce_planks',
    wood: 'spruce',
    trees: [OAK_TREE, OAK_TREE, oneOf(random, BIRCH_TREE, CHERRY_TREE)],
    materials: timberFramed,
  };
  if (isArid(place)) {
    const plasters =
      place.biome === 'desert'
        ? ['smooth_sandstone', 'smooth_sandstone', 'white_terracotta', 'calcite']
        : ['smooth_sandstone', 'calcite', 'white_terracotta'];
    return {
      ...temperate,
      isArid: true,
      paving: mix({ dirt_path: 7, packed_mud: 2, coarse_dirt: 1 }),
      steps: 'mud_bricks',
      trees: [PALM],
      materials: () => ({ ...timberFramed(), infill: oneOf(random, ...plasters) }),
    };
  }
  if (place.biome !== 'snowy_taiga' && !place.isSnowy) return temperate;
  return {
    ...temperate,
    trees: [SPRUCE_TREE, YOUNG_SPRUCE],
    materials: () => ({
      ...timberFramed(),
      timber: oneOf(random, 'spruce', 'dark_oak'),
      infill: oneOf(random, 'spruce_planks', 'spruce_planks', 'red_terracotta'),
      isLogBuilt: random.next() < 0.7,
      // Snow cannot lie on stairs, so white ones stand for it.
      roof: place.isSnowy ? 'quartz_block' : 'deepslate_tiles',
      verge: oneOf(random, 'dark_oak_planks', 'spruce_planks'),
      isSteep: random.next() < 0.75,
    }),
  };
}
