// Blocks of metal and gems, and copper at each stage of its weathering.
import { barsOf, doorsOf, slabOf, stairsOf } from '../shapes/forms';
import type { BlockDefinition } from '../../../engine/blocks/definition';
import { skin } from '../shapes/parts';
import { cubeOf, plainCubes } from '../shapes/cubes';
import { cube } from '../../../engine/blocks/shapes';
import { familySounding, sharing, sounding } from '../family';

/** The prefix of each stage's names, and how brightly its bulb shines. */
const BULB_LEVELS = { '': 15, exposed_: 12, weathered_: 8, oxidized_: 4 };

/** Makes a block for each stage, bare and waxed. Wax changes its name, but not its look. */
function inCopper(
  kind: string,
  make: (name: string, look: string, bulbLevel: number) => BlockDefinition | BlockDefinition[],
): BlockDefinition[] {
  return ['', 'waxed_'].flatMap((wax) =>
    Object.entries(BULB_LEVELS).flatMap(([stage, level]) => make(wax + stage + kind, stage + kind, level)),
  );
}

function solid(name: string, look: string): BlockDefinition[] {
  if (look !== 'copper') return [cubeOf(name, look)];
  // The fresh block has a longer name, and is in the `building` set unless it is waxed.
  return name === look ? [] : [cubeOf(`${name}_block`, 'copper_block')];
}

function bulb(name: string, look: string, level: number): BlockDefinition {
  return {
    name,
    model: ({ lit, powered }) => cube(look + (lit === 'true' ? '_lit' : '') + (powered === 'true' ? '_powered' : '')),
    emission: ({ lit }) => (lit === 'true' ? [level, level, level] : [0, 0, 0]),
  };
}

export const METALS = familySounding('metal', {
  Building: [
    ...sounding('stone', plainCubes('coal_block lapis_block')),
    { ...cubeOf('redstone_block'), joinsWire: 'any' },
    ...plainCubes('emerald_block netherite_block raw_iron_block raw_copper_block raw_gold_block'),
    ...inCopper('copper', solid),
    ...['cut_copper', 'chiseled_copper'].flatMap((kind) => inCopper(kind, (name, look) => cubeOf(name, look))),
    ...inCopper('copper_grate', (name, look) => ({ ...cubeOf(name, look), layer: 'cutout', joinsOwnKind: true })),
  ],
  Stairs: inCopper('cut_copper', (name, look) => [
    stairsOf(`${name}_stairs`, skin(look)),
    slabOf(`${name}_slab`, skin(look)),
  ]),
  Fences: inCopper('copper_bars', (name, look) => barsOf(name, skin(look))),
  Openings: [
    ...sharing({ tags: ['needs_power_to_open'] }, doorsOf('iron')),
    ...inCopper('copper', (name, look) => doorsOf(name, look)),
  ],
  Lights: inCopper('copper_bulb', bulb),
});
