// What must hold of every structure, judged from its blueprint.
import { BLOCK_SETS } from '../../src/content/blocks/catalog';
import { type Blueprint, UNSET } from '../../src/content/terrain/v2/structures/drawing/blueprint';
import { lampsOf } from '../../src/content/terrain/v2/structures/drawing/far-view';
import type { Vec3 } from '../../src/core/coordinates';
import { BAKED_STATES } from '../../src/engine/blocks/baked-states';
import { IS_FLUID_BLOCK } from '../../src/engine/blocks/state-tables';
import { AIR, STATES } from '../../src/engine/blocks/states';
import { blockToward } from '../../src/engine/rules/neighbours';
import { areHalves, isSupported, otherHalfFace } from '../../src/engine/rules/support';
import { NO_FACE } from '../../src/core/faces';

const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
/** The sets that a worker is sure to have when it draws. */
const SETS = new Set<string>(['village', 'ground', 'trees', 'building', 'plants', 'lights']);
for (const name of SETS)
  for (const other of BLOCK_SETS.find((set) => set.name === name)?.requires ?? []) SETS.add(other);
const BODY = 1.8;
const JUMP = 1.25;

function keyOf(plan: Blueprint, x: number, y: number, z: number): number {
  return ((z - plan.place.z + 512) * 1024 + x - plan.place.x + 512) * 512 + y;
}

/** The heights in its cell between which a block is in the way of someone who opens doors. */
function obstacleOf(state: number): number[] | null {
  const { block, properties } = STATES[state];
  const boxes = BAKED_STATES[state].collision;
  const isAside = ['door', 'gate', 'ladder'].includes(block.form ?? '') || properties.open === 'true';
  if (isAside || boxes.length === 0) return null;
  return [Math.min(...boxes.map((box) => box[1])), Math.max(...boxes.map((box) => box[4]))];
}

/** The cells in which feet can be, for someone who walks, jumps, swims and climbs from a start, and never drops far. */
export function walkFrom(
  plan: Blueprint,
  [startX, startY, startZ]: Vec3,
): (x: number, y: number, z: number) => boolean {
  const isClear = (x: number, z: number, from: number, to: number): boolean => {
    for (let y = Math.floor(from) - 1; y < to; y++) {
      const obstacle = obstacleOf(plan.getBlock(x, y, z));
      if (obstacle && y + obstacle[1] > from && y + obstacle[0] < to) return false;
    }
    return true;
  };
  const reached = new Set([keyOf(plan, startX, startY, startZ)]);
  const open = [[startX, startY, startZ]];
  for (const [x, feet, z] of open) {
    for (const [east, south] of [[0, 0], ...SIDES]) {
      const [toX, toZ] = [x + east, z + south];
      if (!plan.isCleared(toX, toZ, 6)) continue;
      for (let y = Math.floor(feet) - 3; y <= feet + 1; y++) {
        const state = plan.getBlock(toX, y, toZ);
        const holds = STATES[state].block.form === 'ladder' || IS_FLUID_BLOCK[state];
        const to = y + (obstacleOf(state)?.[1] ?? (holds ? 1 : NaN));
        const head = Math.max(feet, to) + BODY;
        // Stairs are climbed in two halves, which takes no more headroom.
        const headHere = STATES[state].block.form === 'stairs' ? head - 0.5 : head;
        const key = keyOf(plan, toX, Math.floor(to + 0.2), toZ);
        if (!(to <= feet + JUMP) || reached.has(key) || !isClear(toX, toZ, to, head) || !isClear(x, z, feet, headHere))
          continue;
        reached.add(key);
        open.push([toX, to, toZ]);
      }
    }
  }
  return (x, y, z) => reached.has(keyOf(plan, x, y, z));
}

/** Those that touch the ground or the water, or touch one that does, if only at a corner. */
function heldBlocks(plan: Blueprint): Set<number> {
  const held = new Set<number>();
  const open: Vec3[] = [];
  const hold = (x: number, y: number, z: number): void => {
    if ((plan.find(x, z)?.at(y) ?? UNSET) <= AIR || held.has(keyOf(plan, x, y, z))) return;
    held.add(keyOf(plan, x, y, z));
    open.push([x, y, z]);
  };
  plan.forEach(({ x, z, ground, waterY }, y) => (y <= Math.max(ground + 1, waterY) ? hold(x, y, z) : undefined));
  for (const [x, y, z] of open)
    for (let way = 0; way < 27; way++)
      hold(x + (way % 3) - 1, y + (Math.floor(way / 3) % 3) - 1, z + Math.floor(way / 9) - 1);
  return held;
}

/** Each fault names a block and where it is. */
export function faultsOf(plan: Blueprint): string[] {
  const { place } = plan;
  const faults: string[] = [];
  const held = heldBlocks(plan);
  const isReached = walkFrom(plan, place.position);
  const isWreck = place.kind === 'shipwreck';
  plan.forEach(({ x, z, isWet }, y, state) => {
    if (state === AIR) return;
    const { block, properties } = STATES[state];
    const report = (fault: string): number => faults.push(`${block.name} ${fault} at ${x} ${y} ${z}`);
    const cell: Vec3 = [x, y, z];
    if (Math.max(Math.abs(x - place.x), Math.abs(z - place.z)) > place.radius) report('is out of bounds');
    if (!held.has(keyOf(plan, x, y, z)) && !block.name.endsWith('leaves')) report('floats');
    if (!SETS.has(BLOCK_SETS.filter(({ firstState }) => firstState <= state).at(-1)?.name ?? ''))
      report('may not be loaded');
    if (!isSupported(plan, cell, state)) report('has no support');
    if (otherHalfFace(state) !== NO_FACE && !areHalves(state, blockToward(plan, cell, otherHalfFace(state))))
      report('lacks its other half');
    if (
      IS_FLUID_BLOCK[state] &&
      !isWet &&
      SIDES.some(
        ([east, south]) =>
          !IS_FLUID_BLOCK[plan.getBlock(x + east, y, z + south)] && !obstacleOf(plan.getBlock(x + east, y, z + south)),
      )
    )
      report('leaks');
    if (properties.half === 'lower' && block.form === 'door' && !isReached(x, y, z)) report('cannot be reached');
    const isBeside = (): boolean =>
      SIDES.some(([east, south]) => [0, -1].some((up) => isReached(x + east, y + up, z + south)));
    if ((properties.part === 'foot' || block.name === 'chest') && !isWreck && !isBeside()) report('cannot be reached');
  });
  if (lampsOf(plan).length === 0) faults.push('it has no light out of doors');
  const [x, y, z] = place.position;
  if ([y, y + 1].some((at) => obstacleOf(plan.getBlock(x, at, z)))) faults.push('its position is blocked');
  if (!plan.pillar(x, z).isWet && !obstacleOf(plan.getBlock(x, y - 1, z))) faults.push('its position is in the air');
  if (place.kind === 'tower') {
    const heights = Array.from({ length: 24 }, (_, down) => place.top[1] - down).filter((at) => at > place.y + 8);
    if (!heights.some((at) => SIDES.some(([east, south]) => isReached(place.x + 2 * east, at, place.z + 2 * south))))
      faults.push('it cannot be climbed');
  }
  return faults;
}
