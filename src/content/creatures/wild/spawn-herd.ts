// The herd that every new player sees first.
import type { Pose, Vec3 } from '../../../api/common';
import { distanceAcross } from '../../../core/coordinates';
import { lerp, RADIANS_PER_DEGREE, turnBetween } from '../../../core/math';
import { hashText, toUnit } from '../../../core/random';
import { yawToward } from '../behaviour/body';
import { topOf } from '../behaviour/steps';
import { type Cell, type Ground, surfaceAt } from '../ground';
import { SPECIES } from '../species';
import { type Habitat, HABITATS, isDry } from './habitats';
import { gatherHerd, type Herd } from './herds';

/** In blocks ahead of the eye. */
const [NEAREST, BEST, FURTHEST] = [10, 14, 30];
/** In degrees from the middle of the view. A phone that is held upright sees about 18 each way. */
const [ASIDE, ABOVE_OR_BELOW] = [32, 30];

const TIER = 100;

/** Whether nothing but air and water lies between the eye and a point. */
function isInSight(ground: Ground, eye: Vec3, point: Vec3): boolean {
  const steps = Math.ceil(distanceAcross(eye, point) * 1.5);
  for (let step = 1; step < steps; step++) {
    const share = step / steps;
    const x = lerp(eye[0], point[0], share);
    const y = lerp(eye[1], point[1], share);
    const z = lerp(eye[2], point[2], share);
    if (!ground.at(Math.floor(x), Math.floor(z)).some((cell) => y > cell.y && y < cell.y + cell.headroom)) return false;
  }
  return true;
}

/** How poorly something on a cell would show. By tiers: whole, half hidden, too close, and out of view. */
function faultOf(ground: Ground, { position: eye, yaw, pitch }: Pose, cell: Cell): number {
  const point: Vec3 = [cell.x + 0.5, topOf(cell) + 0.5, cell.z + 0.5];
  const distance = distanceAcross(eye, point);
  const aside = Math.abs(turnBetween(yaw, yawToward(eye, point[0], point[2])));
  const tilt = Math.abs(Math.atan2(eye[1] - point[1], distance) / RADIANS_PER_DEGREE - pitch);
  if (distance < NEAREST / 2 || distance > FURTHEST || aside > ASIDE * 1.5) return Infinity;
  const isInView = aside < ASIDE && tilt < ABOVE_OR_BELOW && isInSight(ground, eye, point);
  const showsFeet = isInView && isInSight(ground, eye, [point[0], point[1] - 0.45, point[2]]);
  const tier = !isInView ? 3 + tilt / TIER : distance < NEAREST ? 2 : showsFeet ? 0 : 1;
  return tier * TIER + Math.abs(distance - BEST) + aside / 3;
}

/** It gives null if the ground there has not loaded. */
export async function findSpawnHerd(ground: Ground, seed: number, view: Pose): Promise<Herd[] | null> {
  const [eyeX, , eyeZ] = view.position;
  const corners = [0, 1, 2, 3, 4].map((step) => (view.yaw + (step - 2) * ASIDE * 0.75) * RADIANS_PER_DEGREE);
  const xs = [eyeX, ...corners.map((angle) => eyeX - Math.sin(angle) * FURTHEST)].map(Math.floor);
  const zs = [eyeZ, ...corners.map((angle) => eyeZ + Math.cos(angle) * FURTHEST)].map(Math.floor);
  const [minX, minZ, maxX, maxZ] = [Math.min(...xs), Math.min(...zs), Math.max(...xs), Math.max(...zs)];
  if (!(await ground.read(minX, minZ, maxX, maxZ))) return null;

  const faults = new Map<Cell, number>();
  for (let z = minZ; z <= maxZ; z++) {
    for (let x = minX; x <= maxX; x++) {
      const cell = surfaceAt(ground, x, z);
      const fault = cell ? faultOf(ground, view, cell) : Infinity;
      if (cell && fault < Infinity) faults.set(cell, fault);
    }
  }
  const cells = [...faults].sort((a, b) => a[1] - b[1]).map(([cell]) => cell);
  // Large animals show best, and fish worst. Where nothing belongs, such as on bare rock, there are sheep.
  const merit = ({ id, chances }: Habitat, { x, z }: Cell): number =>
    (chances[ground.biomeAt(x, z)] ?? 0) ** 0.25 *
    SPECIES[id].sight ** 3 *
    (SPECIES[id].moves === 'walks' ? 1 : 0.1) *
    (1 + toUnit(hashText(id, seed)) / 2);
  const strays: Habitat = { id: 'sheep', count: [3, 6], chances: {}, suits: isDry };
  for (const limit of [TIER, 2 * TIER, 3 * TIER, Infinity]) {
    const shown = cells.filter((cell) => (faults.get(cell) as number) < limit);
    if (shown.length === 0) continue;
    const natives = HABITATS.filter((it) => merit(it, shown[0]) > 0).sort(
      (a, b) => merit(b, shown[0]) - merit(a, shown[0]),
    );
    const walkers = natives.filter(({ id }) => SPECIES[id].moves !== 'swims');
    for (const { id, suits, count } of new Set([...walkers, strays, ...natives])) {
      const suited = shown.filter((cell) => suits(cell, cells));
      if (suited.length === 0) continue;
      // Where little shows, the leader stands there, and the rest as near as they can.
      const room = limit > 2 * TIER ? cells.filter((cell) => suits(cell, cells)) : suited;
      const least = limit === Infinity ? 1 : Math.min(count[1], 3);
      const herds = gatherHerd(ground, seed, 'spawn', { id, count: [least, count[1]] }, room, suited[0]);
      if (herds.length > 0) return herds;
    }
  }
  return [];
}
