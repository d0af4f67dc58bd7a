import type { BlockDefinition } from '../../../engine/blocks/definition';
import { box } from '../../../engine/blocks/shapes';
import { blocksOf, sounding } from '../family';
import { parseProperties } from '../parse-properties';
import { cubeOf, plainCubes, words } from '../shapes/cubes';
import { slabOf, stairsOf, wallOf } from '../shapes/forms';
import { skin } from '../shapes/parts';
import { pillarOf, trunks, WOOD_NAMES } from '../trees/blocks';
import { DYES } from '../dyes';
import { BEDS } from './beds';
import { BELL } from './bell';
import { chest } from './chest';
import { CROPS, WORKED_SOIL } from './farm';

/** The stems of the names of each material's stairs and slabs, and its texture. The first two come as walls too. */
const STEPPED = Object.entries({
  mud_brick: 'mud_bricks',
  deepslate_tile: 'deepslate_tiles',
  dark_prismarine: 'dark_prismarine',
  smooth_sandstone: 'sandstone_top',
});

export const BLOCKS = blocksOf({
  Ground: WORKED_SOIL,
  Wood: WOOD_NAMES.flatMap((tree) => trunks(`stripped_${tree}`)),
  Building: [
    ...plainCubes('mud_bricks deepslate_tiles dark_prismarine cracked_stone_bricks chiseled_stone_bricks'),
    ...words('cut_sandstone chiseled_sandstone').map((name) => cubeOf(name, name, 'sandstone_top')),
    cubeOf('smooth_sandstone', 'sandstone_top'),
    { ...cubeOf('packed_mud'), sound: 'dirt' },
    { ...pillarOf('hay_block', 'hay_block_side'), sound: 'leaves' },
  ],
  Stairs: [
    ...STEPPED.flatMap(([stem, texture]) => [
      stairsOf(`${stem}_stairs`, skin(texture)),
      slabOf(`${stem}_slab`, skin(texture)),
    ]),
    slabOf('cut_sandstone_slab', skin('cut_sandstone', 'sandstone_top')),
  ],
  Fences: STEPPED.slice(0, 2).map(([stem, texture]) => wallOf(`${stem}_wall`, skin(texture))),
  Plants: sounding('grass', CROPS),
  Colours: [
    // A carpet lies on anything but air, which no rule of support describes.
    ...DYES.map((dye): BlockDefinition => ({
      name: `${dye}_carpet`,
      sound: 'wool',
      model: box([0, 0, 0, 16, 1, 16], `${dye}_wool`),
      joinsOwnKind: true,
    })),
  ],
  Furniture: [
    {
      ...chest('chest'),
      properties: parseProperties('facing=north|south|west|east type=single|left|right waterlogged=false|true'),
      sound: 'wood',
    },
    BELL,
    ...BEDS,
  ],
});
