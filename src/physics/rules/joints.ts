// The properties that a block takes from its neighbours.
import type { Form } from '../../blocks/definition';
import { memoize } from '../../blocks/memoize';
import { facingOf, isSide, leftOf, rightOf, SIDES } from '../../blocks/sides';
import { perState } from '../../blocks/state-registry';
import { type BlockState, findState, STATES, withProperty } from '../../blocks/states';
import type { Vec3 } from '../../core/coordinates';
import { Face, FACE_NAMES, FACE_NORMALS } from '../../core/faces';
import { type BlockSource, UNLOADED } from '../../world/world';
import { blockToward } from './neighbours';
import { hasSolidCentre, hasWholeFace, isSolidAt } from './solidity';
import { itemFor } from './support';

type Reshape = (world: BlockSource, cell: Vec3, state: number) => number;

const KELP = findState('kelp');
const KELP_STEM = findState('kelp_plant');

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
  return block.form !== 'gate' || facingOf(properties) >> 1 !== side >> 1;
}

/** Sets the property of each side by whether it joins. A side that has not loaded is left as it is. */
function withArms(
  world: BlockSource,
  cell: Vec3,
  state: number,
  apart: string,
  joined: (side: number) => string,
): number {
  let shaped = state;
  for (const side of SIDES) {
    const neighbour = blockToward(world, cell, side);
    if (neighbour === UNLOADED) continue;
    shaped = withProperty(shaped, FACE_NAMES[side], joins(state, neighbour, side) ? joined(side) : apart);
  }
  return shaped;
}

const reshapeFence: Reshape = (world, cell, state) => withArms(world, cell, state, 'false', () => 'true');

/** What a state asks of a wall under it: the sides on which to rise and meet it, and whether it stands on the middle. */
const loadOf = memoize((above: number) => ({
  coveredSides: SIDES.filter((side) => {
    const [x, , z] = FACE_NORMALS[side];
    return [0.05, 0.25, 0.49].every((out) => isSolidAt(above, [0.5 + x * out, 0, 0.5 + z * out]));
  }),
  isPost: STATES[above].properties.up === 'true',
  isOnMiddle: STATES[above].block.support === 'point' || hasSolidCentre(above, Face.down),
}));

const reshapeWall: Reshape = (world, cell, state) => {
  const load = loadOf(blockToward(world, cell, Face.up));
  const armed = withArms(world, cell, state, 'none', (side) => (load.coveredSides.includes(side) ? 'tall' : 'low'));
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

const reshapeTurf: Reshape = (world, cell, state) => {
  const above = STATES[blockToward(world, cell, Face.up)]?.block.name;
  return withProperty(state, 'snowy', String(above === 'snow' || above === 'snow_block'));
};

const reshapeKelp: Reshape = (world, cell, state) => {
  const above = blockToward(world, cell, Face.up);
  if (above !== UNLOADED && itemFor(above) === 'kelp') return KELP_STEM;
  return state === KELP_STEM ? KELP : state;
};

const BY_FORM: Partial<Record<Form, Reshape>> = {
  fence: reshapeFence,
  pane: reshapeFence,
  wall: reshapeWall,
  gate: reshapeGate,
  stairs: reshapeStairs,
};

const RESHAPERS = perState(({ id, block, properties }): Reshape | undefined => {
  if (block.form) return BY_FORM[block.form];
  if (properties.snowy) return reshapeTurf;
  return itemFor(id) === 'kelp' ? reshapeKelp : undefined;
});

export function canReshape(state: number): boolean {
  return RESHAPERS[state] !== undefined;
}

/** Whether a change to `neighbour`, which lies toward `face`, could give a state another shape. */
export function isShapedBy(state: number, neighbour: number, face: number): boolean {
  const { block, properties } = STATES[state];
  if (!isSide(face)) return face === Face.up && (block.form === undefined || block.form === 'wall');
  const arm = properties[FACE_NAMES[face]];
  return arm === undefined || (arm !== 'false' && arm !== 'none') !== joins(state, neighbour, face);
}

/** The state as its neighbours would have it at this cell. */
export function reshaped(world: BlockSource, cell: Vec3, state: number): number {
  return RESHAPERS[state]?.(world, cell, state) ?? state;
}
