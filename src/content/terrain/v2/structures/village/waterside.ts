import { turned } from '../siting/place';
import { board, slab, stairs } from '../drawing/blocks';
import type { Frame } from '../drawing/frame';
import type { Lots, Station } from './lots';
import type { Style } from './styles';

const LONGEST_BRIDGE = 22;

/** The `turns` of a frame whose +z is nearest to a heading. */
export function turnsToward([x, z]: readonly number[]): number {
  return Math.abs(x) > Math.abs(z) ? (x > 0 ? 3 : 1) : z > 0 ? 0 : 2;
}

function pile(frame: Frame, x: number, z: number, top: number, wood: string, isLit: boolean): void {
  frame.found(x, z, top, `${wood}_log`);
  frame.set(x, top + 1, z, isLit ? `${wood}_fence` : slab(`${wood}_planks`));
  if (isLit) frame.set(x, top + 2, z, 'lantern');
}

/** It is humped, and climbs or falls to the far bank, whose surface is at `farY`. */
function bridge(frame: Frame, length: number, farY: number, wood: string): void {
  for (let z = 1; z < length; z++) {
    const halfSteps = Math.min(z, 2 * farY + length - z, Math.max(3, 2 * farY));
    const y = (halfSteps - 1) >> 1;
    frame.fill(-1, y, z, 1, y, z, slab(`${wood}_planks`, halfSteps & 1 ? 'bottom' : 'top'));
    for (const x of [-2, 2]) {
      frame.set(x, y, z, `stripped_${wood}_log[axis=z]`);
      frame.set(x, y + 1, z, `${wood}_fence`);
      if (z === 1 || z === length - 1 || (z % 5 === 1 && z < length - 3))
        pile(frame, x, z, y + 1, wood, z === 1 || z === length - 1);
    }
  }
}

function rowingBoat(frame: Frame): void {
  frame.fill(0, -1, -1, 0, -1, 1, slab('oak_planks', 'top'));
  for (let z = -1; z <= 1; z++)
    for (const [x, facing] of [
      [-1, 'west'],
      [1, 'east'],
    ] as const)
      frame.set(x, 0, z, board('oak', facing));
  frame.set(0, 0, 2, stairs('oak_planks', 'south'));
  frame.set(0, 0, -2, stairs('oak_planks', 'north'));
  for (const z of [-2, 2]) frame.set(0, -1, z, slab('oak_planks', 'top'));
}

function jetty(frame: Frame, length: number, wood: string): void {
  const water = frame.pillar(0, length).waterY + 1 - frame.origin[1];
  let y = -1;
  for (let z = 1; z <= length; z++) {
    const descends = y > water && frame.floorAt(0, z) <= y;
    frame.fill(-1, y, z, 1, y, z, descends ? stairs(`${wood}_planks`, 'north') : `${wood}_planks`);
    if ((length - z) % 4 === 0) for (const x of [-2, 2]) pile(frame, x, z, y, wood, z === length);
    if (descends) y--;
  }
  frame.set(1, y + 1, length, 'chest[facing=west]');
  if ([-2, 0, 2].every((z) => frame.pillar(5, length - 2 + z).isWet)) rowingBoat(frame.at(5, water, length - 2));
}

/** Builds a bridge from where a lane meets water and gives its far end, or builds a jetty if there is no bank in reach. */
export function crossWater(lots: Lots, { x, z, heading, elevation }: Station, { wood }: Style): Station | null {
  const { village } = lots;
  const { place } = village.plan;
  const turns = turnsToward(heading);
  const frame = village.at(Math.round(x), Math.floor(elevation) + 1 - place.y, Math.round(z), turns);
  const isWet = (ahead: number): boolean => [-1, 0, 1].some((across) => frame.pillar(across, ahead).isWet);
  const isWithin = (ahead: number, margin: number): boolean =>
    village.plan.isCleared(frame.pillar(0, ahead).x, frame.pillar(0, ahead).z, margin);
  if (![2, 3, 4, 5].some(isWet) || ![3, 6, 9].every((ahead) => lots.isFree(frame, 0, ahead))) return null;
  let length = 6;
  while (length <= LONGEST_BRIDGE && (isWet(length) || isWet(length - 1))) length++;
  const farY = frame.floorAt(0, length);
  const isBridged = length <= LONGEST_BRIDGE && isWithin(length, 6) && Math.abs(farY) * 2 < length - 2;
  if (!isBridged && elevation > frame.pillar(0, 5).waterY + 6) return null;
  if (!isBridged) length = Math.min(length - 3, 11);
  for (let ahead = 1; ahead < length; ahead++) {
    // The banks are cut to pass under it.
    for (const across of [-1, 0, 1])
      if (frame.floorAt(across, ahead) > Math.max(farY, 0)) frame.pillar(across, ahead).ease(elevation, 1);
  }
  lots.take(frame, -2, 2, 2, length - 1);
  if (!isBridged) {
    jetty(frame, length, wood);
    return null;
  }
  bridge(frame, length, farY, wood);
  const ahead = turned(0, 1, turns);
  return {
    x: Math.round(x) + ahead[0] * length,
    z: Math.round(z) + ahead[1] * length,
    heading: ahead,
    elevation: frame.pillar(0, length).elevation,
  };
}
