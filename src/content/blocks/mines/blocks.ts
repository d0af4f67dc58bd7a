import { cube } from '../../../engine/blocks/shapes';
import { firelight, when } from '../devices/pieces';
import { fromUp } from '../devices/turning';
import { blocksOf } from '../family';
import { parseProperties } from '../parse-properties';
import { plainCubes } from '../shapes/cubes';
import { campfire, chainOf, rail } from './fittings';

export const BLOCKS = blocksOf({
  Ground: plainCubes('copper_ore lapis_ore'),
  Fences: [
    { ...chainOf('iron_chain'), name: 'iron_chain', properties: parseProperties('axis=y|x|z waterlogged=false|true') },
  ],
  Lights: [
    {
      ...campfire('campfire', firelight(15)),
      properties: parseProperties(
        'facing=north|south|west|east lit=true|false signal_fire=false|true waterlogged=false|true',
      ),
    },
  ],
  Furniture: [
    {
      name: 'barrel',
      properties: parseProperties('facing=north|east|south|west|up|down open=false|true'),
      sound: 'wood',
      model: ({ facing, open }) => ({
        ...cube('barrel_side', `barrel_top${when(open, '_open')}`, 'barrel_bottom'),
        ...fromUp(facing),
      }),
      shownAs: { facing: 'up' },
    },
  ],
  Redstone: [
    {
      ...rail('rail'),
      properties: parseProperties(
        'shape=north_south|east_west|ascending_east|ascending_west|ascending_north|ascending_south|south_east|south_west|north_west|north_east waterlogged=false|true',
      ),
    },
  ],
});
