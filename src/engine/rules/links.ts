// How blocks of no common form answer their neighbours: chests, wire, string, vines and the like.
import type { BlockDefinition, Properties } from '../blocks/definition';
import { facingOf, isSide, leftOf, rightOf, SIDES } from '../blocks/sides';
import { tabulate } from '../blocks/state-tables';
import { type BlockState, findState, STATES, withProperty } from '../blocks/states';
import type { Vec3 } from '../../core/coordinates';
import { Face, FACE_NAMES, NO_FACE } from '../../core/faces';
import { type BlockSource, UNLOADED } from '../world/world';
import { beside, blockToward } from './neighbours';
import { isFullCube } from './solidity';

/** `from` is the way to the neighbour that changed, or `NO_FACE` if the block is new and must heed them all. */
export type Reshape = (world: BlockSource, cell: Vec3, state: number, from: number) => number;

export const IS_WIRE = tabulate(Uint8Array, ({ block }) => block.name === 'redstone_wire');

const GIVES_POWER =
  /^redstone_(wire|block)|redstone.*torch|lever|button|_plate|comparator|target|detector|hook|trapped|lectern|jukebox|sensor|lightning/;

/** Each growing tip, with the way that it grows and the block that it leaves behind. */
const SHOOTS: [tip: string, way: number, stem: string][] = [
  ['kelp', Face.up, 'kelp_plant'],
  ['twisting_vines', Face.up, 'twisting_vines_plant'],
  ['big_dripleaf', Face.up, 'big_dripleaf_stem'],
  ['weeping_vines', Face.down, 'weeping_vines_plant'],
  ['cave_vines', Face.down, 'cave_vines_plant'],
];

export function heeds(from: number, face: number): boolean {
  return from === NO_FACE || from === face;
}

function nameToward(world: BlockSource, cell: Vec3, face: number): string | undefined {
  return STATES[blockToward(world, cell, face)]?.block.name;
}

/** For a block with a property that says whether its neighbour toward `face` is one of `names`. */
function noticing(face: number, property: string, names: string[], isNoticed = true): Reshape {
  return (world, cell, state, from) =>
    heeds(from, face)
      ? withProperty(state, property, String(names.includes(nameToward(world, cell, face) ?? '') === isNoticed))
      : state;
}

/** For a block with an arm toward each neighbour that it `joins`. */
function reaching(joins: (neighbour: BlockState, face: number) => boolean): Reshape {
  return (world, cell, state, from) =>
    FACE_NAMES.reduce((shaped, arm, face) => {
      const neighbour = blockToward(world, cell, face);
      if (neighbour === UNLOADED || !heeds(from, face)) return shaped;
      return withProperty(shaped, arm, String(joins(STATES[neighbour], face)));
    }, state);
}

function growing([tip, way, stem]: (typeof SHOOTS)[number]): Reshape {
  return (world, cell, state, from) => {
    if (!heeds(from, way)) return state;
    const name = [tip, stem].includes(nameToward(world, cell, way) ?? '') ? stem : tip;
    const { block, properties } = STATES[state];
    const shared = ['berries', 'facing', 'waterlogged'];
    return name === block.name
      ? state
      : shared.reduce((grown, key) => withProperty(grown, key, properties[key]), findState(name));
  };
}

/** A spike narrows over its last two blocks, and widens at its root. */
const reshapeSpike: Reshape = (world, cell, state, from) => {
  if (from !== NO_FACE && isSide(from)) return state;
  const direction = STATES[state].properties.vertical_direction;
  const way = direction === 'up' ? Face.up : Face.down;
  const [ahead, behind] = [way, way ^ 1].map((face): Properties => {
    const { block, properties } = STATES[blockToward(world, cell, face)];
    return block === STATES[state].block ? properties : {};
  });
  let thickness = behind.vertical_direction === direction ? 'middle' : 'base';
  if (ahead.vertical_direction !== direction) thickness = ahead.thickness ? 'tip_merge' : 'tip';
  else if (ahead.thickness.startsWith('tip')) thickness = 'frustum';
  return withProperty(state, 'thickness', thickness);
};

/** The `type` of a chest, if it is of this kind and faces this way. */
export function chestTypeOf(state: number, block: BlockDefinition, facing: number): string | undefined {
  const other = STATES[state];
  return other?.block === block && facingOf(other.properties) === facing ? other.properties.type : undefined;
}

/** A chest is half of a pair just when the one beside it is the other half. */
const reshapeChest: Reshape = (world, cell, state, from) => {
  const { block, properties } = STATES[state];
  const facing = facingOf(properties);
  for (const [type, other, side] of [
    ['left', 'right', rightOf(facing)],
    ['right', 'left', leftOf(facing)],
  ] as const) {
    // A new half waits for its partner to answer.
    if (from !== side || properties.type === other) continue;
    const isPaired = chestTypeOf(blockToward(world, cell, side), block, facing) === other;
    return withProperty(state, 'type', isPaired ? type : 'single');
  }
  return state;
};

function wireRun(world: BlockSource, cell: Vec3, side: number): string {
  const next = beside(cell, side);
  const neighbour = STATES[world.getBlock(...next)];
  if (IS_WIRE[blockToward(world, next, Face.up)] && !isFullCube(blockToward(world, cell, Face.up)))
    return isFullCube(neighbour.id) ? 'up' : 'side';
  const { name } = neighbour.block;
  const facing = facingOf(neighbour.properties);
  const joins =
    GIVES_POWER.test(name) ||
    (name === 'repeater' && facing >> 1 === side >> 1) ||
    (name === 'observer' && facing === side) ||
    (!isFullCube(neighbour.id) && IS_WIRE[blockToward(world, next, Face.down)]);
  return joins ? 'side' : 'none';
}

const reshapeWire: Reshape = (world, cell, state, from) => {
  if (from === Face.down || SIDES.some((side) => blockToward(world, cell, side) === UNLOADED)) return state;
  const runs = SIDES.map((side) => wireRun(world, cell, side));
  const isDot = SIDES.every((side) => STATES[state].properties[FACE_NAMES[side]] === 'none');
  if (isDot && runs.every((run) => run === 'none')) return state;
  return SIDES.reduce((shaped, side, index) => {
    // With nothing to either hand, it runs on across its cell.
    const runsOn = runs[(index + 1) & 3] === 'none' && runs[(index + 3) & 3] === 'none';
    return withProperty(shaped, FACE_NAMES[side], runs[index] === 'none' && runsOn ? 'side' : runs[index]);
  }, state);
};

const reshapeTurf = noticing(Face.up, 'snowy', ['snow', 'snow_block', 'powder_snow']);

const BY_NAME = new Map<string, Reshape>([
  ['redstone_wire', reshapeWire],
  ['pointed_dripstone', reshapeSpike],
  ['sulfur_spike', reshapeSpike],
  ['pale_hanging_moss', noticing(Face.down, 'tip', ['pale_hanging_moss'], false)],
  [
    'tripwire',
    reaching(
      ({ block, properties }, face) =>
        block.name === 'tripwire' || (block.name === 'tripwire_hook' && facingOf(properties) === (face ^ 1)),
    ),
  ],
  [
    'chorus_plant',
    reaching(
      ({ block }, face) => block.name.startsWith('chorus') || (block.name === 'end_stone' && face === Face.down),
    ),
  ],
  ...SHOOTS.flatMap((shoot) => [shoot[0], shoot[2]].map((name) => [name, growing(shoot)] as const)),
]);

export function linkerOf({ block, properties }: BlockState): Reshape | undefined {
  if (properties.snowy) return reshapeTurf;
  return block.properties?.type?.includes('single') ? reshapeChest : BY_NAME.get(block.name);
}
