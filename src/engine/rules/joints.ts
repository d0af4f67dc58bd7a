// The properties that a block takes from its neighbours.
import type { Form } from '../blocks/definition';
import { memoize } from '../../core/memoize';
import { facingOf, isSide, leftOf, rightOf, SIDES } from '../blocks/sides';
import { perState } from '../blocks/state-registry';
import { type BlockState, STATES, withProperty } from '../blocks/states';
import type { Vec3 } from '../../core/coordinates';
import { Face, FACE_NAMES, FACE_NORMALS, NO_FACE } from '../../core/faces';
import { type BlockSource, UNLOADED } from '../world/world';
import { heeds, linkerOf, type Reshape } from './links';
import { blockToward } from './neighbours';
import { hasSolidCentre, hasWholeFace, isSolidAt } from './solidity';
import { hasTag } from '../blocks/definition';

const JOINS_FORMS: Partial<Record<Form, Form[]>> = {
  fence: ['fence', 'gate'],
  wall: ['wall', 'pane', 'gate'],
  pane: ['pane', 'wall'],
};

function joins(state: number, neighbour: number, side: number): boolean {
  const { block, properties } = STATES[neighbour];
  if (!block.form || !JOINS_FORMS[STATES[state].block.form as Form]?.includes(block.form)) {
    return !block.shunsJoints && hasWholeFace(neighbour, side ^ 1);
  }
  // A gate is joined at its posts alone.
  if (block.form === 'gate') return facingOf(properties) >> 1 !== side >> 1;
  return hasTag(block, 'joins_only_its_like') === hasTag(STATES[state].block, 'joins_only_its_like');
}

function isArm(value: string): boolean {
  return value !== 'false' && value !== 'none';
}

/** Sets the property of each side by whether it joins. Only a side that has changed, and is loaded, is judged anew. */
function withArms(
  world: BlockSource,
  cell: Vec3,
  state: number,
  from: number,
  apart: string,
  joined: (side: number) => string,
): number {
  let shaped = state;
  for (const side of SIDES) {
    const neighbour = heeds(from, side) ? blockToward(world, cell, side) : UNLOADED;
    const arm = FACE_NAMES[side];
    const isJoined = neighbour === UNLOADED ? isArm(STATES[state].properties[arm]) : joins(state, neighbour, side);
    shaped = withProperty(shaped, arm, isJoined ? joined(side) : apart);
  }
  return shaped;
}

const reshapeFence: Reshape = (world, cell, state, from) => withArms(world, cell, state, from, 'false', () => 'true');

/** What a state asks of a wall under it: the sides on which to rise and meet it, and whether it stands on the middle. */
const loadOf = memoize((above: number) => ({
  coveredSides: SIDES.filter((side) => {
    const [x, , z] = FACE_NORMALS[side];
    return [0.05, 0.25, 0.49].every((out) => isSolidAt(above, [0.5 + x * out, 0, 0.5 + z * out]));
  }),
  isPost: STATES[above].block.form === 'wall' && STATES[above].properties.up === 'true',
  isOnMiddle:
    STATES[above].block.support === 'point' ||
    'rotation' in STATES[above].properties ||
    hasSolidCentre(above, Face.down),
}));

const reshapeWall: Reshape = (world, cell, state, from) => {
  const load = loadOf(blockToward(world, cell, Face.up));
  const armed = withArms(world, cell, state, from, 'none', (side) =>
    load.coveredSides.includes(side) ? 'tall' : 'low',
  );
  return withProperty(armed, 'up', needsPost(STATES[armed], load) ? 'true' : 'false');
};

/** A straight run goes without, unless something stands on it that its arms do not reach. */
function needsPost({ properties }: BlockState, { isPost, isOnMiddle }: ReturnType<typeof loadOf>): boolean {
  const { north, east, south, west } = properties;
  const isStraight = (north === 'none') === (south === 'none') && (east === 'none') === (west === 'none');
  if (!isStraight || (north === 'none' && east === 'none') || isPost) return true;
  if ((north === 'tall' && south === 'tall') || (east === 'tall' && west === 'tall')) return false;
  return isOnMiddle;
}

const reshapeGate: Reshape = (world, cell, state) => {
  const right = rightOf(facingOf(STATES[state].properties));
  const isInWall = [right, right ^ 1].some((side) => STATES[blockToward(world, cell, side)]?.block.form === 'wall');
  return withProperty(state, 'in_wall', String(isInWall));
};

const reshapeStairs: Reshape = (world, cell, state) => {
  const { properties } = STATES[state];
  const facing = facingOf(properties);
  const stairsFacing = (side: number): number | null => {
    const other = STATES[blockToward(world, cell, side)];
    return other?.block.form === 'stairs' && other.properties.half === properties.half
      ? facingOf(other.properties)
      : null;
  };
  const corner = (kind: 'outer' | 'inner'): string | null => {
    const turn = stairsFacing(kind === 'outer' ? facing : facing ^ 1);
    if (turn === null || turn >> 1 === facing >> 1) return null;
    // A straight run is not broken to make a corner.
    if (stairsFacing(kind === 'outer' ? turn ^ 1 : turn) === facing) return null;
    return `${kind}_${turn === leftOf(facing) ? 'left' : 'right'}`;
  };
  return withProperty(state, 'shape', corner('outer') ?? corner('inner') ?? 'straight');
};

const BY_FORM: Partial<Record<Form, Reshape>> = {
  fence: reshapeFence,
  pane: reshapeFence,
  wall: reshapeWall,
  gate: reshapeGate,
  stairs: reshapeStairs,
};

const RESHAPERS = perState((state) => (state.block.form ? BY_FORM[state.block.form] : linkerOf(state)));

export function canReshape(state: number): boolean {
  return RESHAPERS[state] !== undefined;
}

/** Whether it takes its shape from what kind of block is at each side, and never from the shape that one has taken. */
export function joinsByKind(state: number): boolean {
  const { form } = STATES[state].block;
  return form !== undefined && form in BY_FORM;
}

/** Whether a change to `neighbour`, which lies toward `face`, could give a state another shape. */
export function isShapedBy(state: number, neighbour: number, face: number): boolean {
  const { block, properties } = STATES[state];
  if (!block.form) return true;
  if (!isSide(face)) return face === Face.up && block.form === 'wall';
  const arm = properties[FACE_NAMES[face]];
  return arm === undefined || isArm(arm) !== joins(state, neighbour, face);
}

/** The state as its neighbours would have it at this cell, or as it answers the one toward `from` alone. */
export function reshaped(world: BlockSource, cell: Vec3, state: number, from = NO_FACE): number {
  return RESHAPERS[state]?.(world, cell, state, from) ?? state;
}
