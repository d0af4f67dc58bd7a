// What every blueprint goes through once it is drawn, so that no design need think of the block rules.
import type { Vec3 } from '../../../../../core/coordinates';
import { FACE_NORMALS } from '../../../../../core/faces';
import { tabulate } from '../../../../../engine/blocks/state-tables';
import { AIR, STATES, withProperty } from '../../../../../engine/blocks/states';
import { joinsByKind, reshaped } from '../../../../../engine/rules/joints';
import { isFullCube } from '../../../../../engine/rules/solidity';
import { isSupported } from '../../../../../engine/rules/support';
import { BLOCK, SNOW_LAYERS } from '../../../common/palette';
import { type Blueprint, type Pillar, UNSET } from './blueprint';

const HAS_RULES = tabulate(Uint8Array, ({ block }) => Boolean(block.support ?? block.form));

/** Takes away whatever is not joined to the ground, face to face. Call it after knocking holes in something. */
export function dropLoose(plan: Blueprint): void {
  const held = new Map<Pillar, Set<number>>();
  const open: Vec3[] = [];
  const hold = (pillar: Pillar, y: number): void => {
    const ys = held.get(pillar) ?? new Set();
    if (ys.has(y)) return;
    held.set(pillar, ys.add(y));
    open.push([pillar.x, y, pillar.z]);
  };
  plan.forEach((pillar, y, state) => {
    if (state !== AIR && y <= pillar.ground + 1) hold(pillar, y);
  });
  for (const [x, y, z] of open) {
    for (const [east, up, south] of FACE_NORMALS) {
      const pillar = plan.find(x + east, z + south);
      if (pillar && pillar.at(y + up) > AIR) hold(pillar, y + up);
    }
  }
  plan.forEach((pillar, y, state) => {
    if (state !== AIR && !held.get(pillar)?.has(y)) pillar.set(y, UNSET);
  });
}

function snowOn(pillars: Pillar[]): void {
  for (const pillar of pillars) {
    let y = pillar.top;
    while (y >= pillar.bottom && pillar.at(y) <= AIR) y--;
    if (y < pillar.bottom) continue;
    if (y > Math.max(pillar.ground, pillar.waterY) && isFullCube(pillar.at(y))) pillar.set(y + 1, SNOW_LAYERS[1]);
  }
}

function ruled(plan: Blueprint, pillar: Pillar, y: number, drawn: number): number {
  const cell: Vec3 = [pillar.x, y, pillar.z];
  let state = STATES[drawn].block.support && !isSupported(plan, cell, drawn) ? AIR : drawn;
  if (joinsByKind(state)) state = reshaped(plan, cell, state);
  if (!pillar.isWet || y > pillar.waterY || y < pillar.ground) return state;
  return state === AIR ? BLOCK.water : withProperty(state, 'waterlogged', 'true');
}

/** Drops what has no support, floods what is under water, and joins fences, panes, walls and stairs. */
export function finish(plan: Blueprint, pillars: Pillar[]): void {
  const built = pillars.filter(({ states }) => states.length > 0);
  if (plan.place.isSnowy) snowOn(built);
  for (const pillar of built) {
    for (let y = pillar.bottom; y <= pillar.top; y++) {
      const drawn = pillar.at(y);
      if (drawn !== UNSET && (pillar.isWet || HAS_RULES[drawn])) pillar.set(y, ruled(plan, pillar, y, drawn));
    }
  }
  // A wall takes its shape from the one above it too, which had yet to be joined.
  for (const pillar of built) {
    for (let y = pillar.top; y >= pillar.bottom; y--) {
      const state = pillar.at(y);
      if (state > AIR && HAS_RULES[state] && STATES[state].block.form === 'wall')
        pillar.set(y, reshaped(plan, [pillar.x, y, pillar.z], state));
    }
  }
}
