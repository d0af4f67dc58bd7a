import type { BlockDefinition } from '../../../engine/blocks/definition';
import type { Family } from '../family';
import { cubeOf, withFaces } from '../shapes/cubes';
import { cube } from '../../../engine/blocks/shapes';
import { DYES } from '../dyes';
import { steps } from '../shapes/forms';
import { sounding } from '../family';

/** Each side shows the pattern turned another way, so that four blocks make a whole motif on a wall as on a floor. */
function glazed(texture: string): BlockDefinition {
  const facingSouth = withFaces(cube(texture), {
    north: { texture, turns: 1 },
    east: { texture, turns: 2 },
    south: { texture, turns: 3 },
  });
  return {
    name: texture,
    model: ({ facing }) => ({ ...facingSouth, turnsY: ['south', 'west', 'north', 'east'].indexOf(facing) }),
  };
}

export const COLOURS: Family = {
  Colours: [
    ...DYES.map((dye) => cubeOf(`${dye}_concrete`)),
    ...DYES.map((dye): BlockDefinition => ({ ...cubeOf(`${dye}_concrete_powder`), sound: 'sand', falls: true })),
    ...DYES.map((dye) => glazed(`${dye}_glazed_terracotta`)),
    { ...cubeOf('tinted_glass'), sound: 'glass', layer: 'translucent', joinsOwnKind: true, dimsSkyLight: true },
  ],
  Stairs: [
    ...DYES.flatMap((dye) => sounding('wool', steps(`${dye}_wool`))),
    ...DYES.flatMap((dye) => steps(`${dye}_concrete`)),
  ],
};
