// Shapes with a post, and an arm toward each neighbour that they join.
import { Face, FACE_NAMES } from '../../../core/faces';
import type { Properties } from '../../../engine/blocks/definition';
import { memoize } from '../../../core/memoize';
import type { Box, Model, ModelElement, ModelFace } from '../../../engine/blocks/model';
import { facingOf, rightOf, SIDES } from '../../../engine/blocks/sides';
import { part, toward } from './parts';

/** Too high to jump. */
const BARRIER_HEIGHT = 24;
const LOW_WALL_HEIGHT = 14;
/** A gate between walls hangs this much lower. */
const GATE_DROP = 3;
/** The bottom of each rail of a fence or a gate. */
const RAIL_LEVELS = [6, 12];

function joinedSides(properties: Properties): number[] {
  return SIDES.filter((side) => !['false', 'none'].includes(properties[FACE_NAMES[side]]));
}

function post(radius: number, height: number): Box {
  return [8 - radius, 0, 8 - radius, 8 + radius, height, 8 + radius];
}

/** From the cell's wall to `gap` short of its centre. */
function arm(side: number, radius: number, gap: number, low: number, high: number): Box {
  return toward(side, [8 - radius, low, 0, 8 + radius, high, 8 - gap]);
}

function postAndArms(properties: Properties, radius: number, height: number): Box[] {
  return [post(radius, height), ...joinedSides(properties).map((side) => arm(side, radius, radius, 0, height))];
}

export function fence(properties: Properties): Model {
  const rails = joinedSides(properties).flatMap((side) =>
    RAIL_LEVELS.map((level) => part(arm(side, 1, 2, level, level + 3), side ^ 1)),
  );
  return { elements: [part(post(2, 16)), ...rails], shape: postAndArms(properties, 2, 16) };
}

export function fenceCollision(properties: Properties): Box[] {
  return postAndArms(properties, 2, BARRIER_HEIGHT);
}

/** Its two leaves swing open toward `facing`. */
export function gate(properties: Properties): Model {
  const facing = facingOf(properties);
  const drop = properties.in_wall === 'true' ? GATE_DROP : 0;
  const isOpen = properties.open === 'true';
  const hinge: Box = [0, 5, 7, 2, 16, 9];
  const stile: Box = isOpen ? [0, 6, 1, 2, 15, 3] : [6, 6, 7, 8, 15, 9];
  const rails = RAIL_LEVELS.map((y): Box => (isOpen ? [0, y, 3, 2, y + 3, 7] : [2, y, 7, 6, y + 3, 9]));
  const railEnd = isOpen ? facing : rightOf(facing);
  const onBothLeaves = ([west, low, north, east, high, south]: Box, ...hidden: number[]): ModelElement[] => [
    part(toward(facing, [west, low - drop, north, east, high - drop, south]), ...hidden),
    part(toward(facing, [16 - east, low - drop, north, 16 - west, high - drop, south]), ...hidden),
  ];
  return {
    elements: [
      ...onBothLeaves(hinge),
      ...onBothLeaves(stile),
      ...rails.flatMap((rail) => onBothLeaves(rail, railEnd, railEnd ^ 1)),
    ],
    shape: [toward(facing, [0, 0, 6, 16, 16 - drop, 10])],
  };
}

export function gateCollision(properties: Properties): Box[] {
  return properties.open === 'true' ? [] : [toward(facingOf(properties), [0, 0, 6, 16, BARRIER_HEIGHT, 10])];
}

export function wall(properties: Properties): Model {
  const hasPost = properties.up === 'true';
  const heightOf = (side: number): number => ({ low: LOW_WALL_HEIGHT, tall: 16 })[properties[FACE_NAMES[side]]] ?? 0;
  const arms = joinedSides(properties).map((side) => {
    const box = arm(side, 3, hasPost ? 4 : 0, 0, heightOf(side));
    return hasPost || heightOf(side ^ 1) >= heightOf(side) ? part(box, side ^ 1) : part(box);
  });
  // With neither post nor arms there would be nothing to see, or to aim at.
  return { elements: hasPost || arms.length === 0 ? [part(post(4, 16)), ...arms] : arms };
}

export function wallCollision(properties: Properties): Box[] {
  const arms = joinedSides(properties).map((side) => arm(side, 3, -3, 0, BARRIER_HEIGHT));
  return properties.up === 'true' || arms.length === 0 ? [post(4, BARRIER_HEIGHT), ...arms] : arms;
}

function withCutEnds({ box, faces }: ModelElement, ends: number[]): ModelElement {
  return {
    box,
    faces: { ...faces, ...Object.fromEntries(ends.map((side) => [FACE_NAMES[side], { texture: 'top' }])) },
  };
}

/** The top or bottom of an arm. An edge is painted only down the middle of its texture, so it turns with the arm. */
function armEdge(texture: string, side: number): ModelFace {
  return { texture, uv: [7, 0, 9, 7], turns: SIDES.indexOf(side) };
}

const paneArm = memoize((side: number): ModelElement => {
  const { box, faces } = withCutEnds(part(arm(side, 1, 1, 0, 16), side ^ 1), [side]);
  return { box, faces: { ...faces, up: armEdge('top', side), down: armEdge('bottom', side) } };
});

/** Just under the cell's top, so as not to flicker against what stands there. */
const RAIL_HEIGHT = 15.9;
const POST_CAP: ModelElement = { box: [7, RAIL_HEIGHT, 7, 9, RAIL_HEIGHT, 9], faces: { up: { texture: 'side' } } };
const topRail = memoize((side: number): ModelElement => ({
  box: arm(side, 1, 1, RAIL_HEIGHT, RAIL_HEIGHT),
  faces: { up: armEdge('side', side) },
}));

/** Glass in the slot `side`, with the slots `top` and `bottom` on its cut edges. */
export function pane(properties: Properties): Model {
  const joined = joinedSides(properties);
  const ends = SIDES.filter((side) => joined.every((other) => other === (side ^ 1)));
  return { elements: [withCutEnds(part(post(1, 16), ...joined), ends), ...joined.map(paneArm)] };
}

/** Alpha-tested planes show from both sides, so each arm is one, under a flat rail. A lone post is a small cross. */
export function bars(properties: Properties): Model {
  const joined = joinedSides(properties);
  const planes = SIDES.flatMap((side): ModelElement[] => {
    const isJoined = joined.includes(side);
    if (!isJoined && joined.length > 1) return [];
    const box = toward(side, [8, 0, isJoined ? 0 : 7, 8, 16, 8]);
    return [{ box, faces: { [side >> 1 === Face.north >> 1 ? 'east' : 'south']: { texture: 'side' } } }];
  });
  return { elements: [...planes, POST_CAP, ...joined.map(topRail)], shape: postAndArms(properties, 1, 16) };
}
