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
import type { Link } from '../blocks/definition';

/** `from` is the way to the neighbour that changed, or `NO_FACE` if the block is new and must heed them all. */
export type Reshape = (world: BlockSource, cell: Vec3, state: number, from: number) => number;

export const IS_WIRE = tabulate(Uint8Array, ({ block }) => block.link?.kind === 'wire');

export function heeds(from: number, face: number): boolean {
  return from === NO_FACE || from === face;
}

function isAnyOf(names: readonly string[], state: number): boolean {
  return names.includes(STATES[state]?.block.name);
}

type LinkOf<Kind> = Extract<Link, { kind: Kind }>;

function noticing({ face, property, blocks, isInverted = false }: LinkOf<'notice'>): Reshape {
  return (world, cell, state, from) =>
    heeds(from, Face[face])
      ? withProperty(state, property, String(isAnyOf(blocks, blockToward(world, cell, Face[face])) !== isInverted))
      : state;
}

function reaching({ joins }: LinkOf<'arms'>): Reshape {
  const isJoined = ({ block, properties }: BlockState, face: number): boolean => {
    const reach = joins[block.name];
    if (reach === 'facing') return facingOf(properties) === (face ^ 1);
    return reach === 'any' || (reach === 'below' && face === Face.down);
  };
  return (world, cell, state, from) =>
    FACE_NAMES.reduce((shaped, arm, face) => {
      const neighbour = blockToward(world, cell, face);
      if (neighbour === UNLOADED || !heeds(from, face)) return shaped;
      return withProperty(shaped, arm, String(isJoined(STATES[neighbour], face)));
    }, state);
}

function growing({ grows, tip, stem }: LinkOf<'shoot'>): Reshape {
  return (world, cell, state, from) => {
    if (!heeds(from, Face[grows])) return state;
    const name = isAnyOf([tip, stem], blockToward(world, cell, Face[grows])) ? stem : tip;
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
  const { joinsWire } = neighbour.block;
  const facing = facingOf(neighbour.properties);
  const joins =
    joinsWire === 'any' ||
    (joinsWire === 'ends' && facing >> 1 === side >> 1) ||
    (joinsWire === 'back' && facing === side) ||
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

export function linkerOf({ block: { link } }: BlockState): Reshape | undefined {
  if (link?.kind === 'notice') return noticing(link);
  if (link?.kind === 'arms') return reaching(link);
  if (link?.kind === 'shoot') return growing(link);
  return link && { wire: reshapeWire, spike: reshapeSpike, chest: reshapeChest }[link.kind];
}
