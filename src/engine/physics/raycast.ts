import { BAKED_STATES } from '../blocks/baked-states';
import { Fluid } from '../blocks/definition';
import type { Box } from '../blocks/model';
import { FLUID, FLUID_LEVEL, SOURCE_HEIGHT } from '../blocks/state-tables';
import type { Vec3 } from '../../core/coordinates';
import { type BlockSource, UNLOADED } from '../world/world';

export interface RayHit {
  cell: Vec3;
  state: number;
  /** The face that the ray entered by. */
  face: number;
  distance: number;
  point: Vec3;
}

/** With the last two, a source of that fluid stops the ray too. */
export type RayShape = 'outline' | 'collision' | 'outlineOrWater' | 'outlineOrLava';

const SOURCE_BOXES: readonly Box[] = [[0, 0, 0, 1, Math.fround(SOURCE_HEIGHT), 1]];

function boxesOf(state: number, shape: RayShape): readonly Box[] {
  if (shape === 'outline' || shape === 'collision') return BAKED_STATES[state][shape];
  const fluid = shape === 'outlineOrWater' ? Fluid.water : Fluid.lava;
  return FLUID[state] === fluid && FLUID_LEVEL[state] === 0 ? SOURCE_BOXES : BAKED_STATES[state].outline;
}

export function createRayHit(): RayHit {
  return { cell: [0, 0, 0], state: 0, face: 0, distance: 0, point: [0, 0, 0] };
}

/** The slab test, on the box in `hit`'s cell. Notes a meeting that is no further than the last. A ray that starts inside hits at once. */
function meets(box: Box, origin: Vec3, direction: Vec3, hit: RayHit): boolean {
  let enter = -Infinity;
  let leave = Infinity;
  let face = 0;
  for (let axis = 0; axis < 3; axis++) {
    const low = hit.cell[axis] + box[axis] - origin[axis];
    const high = hit.cell[axis] + box[axis + 3] - origin[axis];
    if (direction[axis] === 0) {
      if (low > 0 || high <= 0) return false;
      continue;
    }
    const forward = direction[axis] > 0;
    const near = (forward ? low : high) / direction[axis];
    if (near > enter) face = axis * 2 + Number(!forward);
    enter = Math.max(enter, near);
    leave = Math.min(leave, (forward ? high : low) / direction[axis]);
  }
  if (enter > leave || leave <= 0 || enter > hit.distance) return false;
  hit.face = face;
  hit.distance = Math.max(enter, 0);
  return true;
}

const bodyHit = createRayHit();
const bodyBox: [...Box] = [0, 0, 0, 0, 0, 0];

/** How far a ray goes to an upright box that stands at `position`. It is `reach` if it misses, or starts inside. */
export function distanceToBody(
  body: { position: ArrayLike<number>; scale: number },
  size: readonly number[],
  origin: Vec3,
  direction: Vec3,
  reach: number,
): number {
  bodyBox[3] = bodyBox[5] = (size[0] * body.scale) / 2;
  bodyBox[0] = bodyBox[2] = -bodyBox[3];
  bodyBox[4] = size[1] * body.scale;
  for (let axis = 0; axis < 3; axis++) bodyHit.cell[axis] = body.position[axis];
  bodyHit.distance = reach;
  const isHit = bodyBox[3] > 0 && meets(bodyBox, origin, direction, bodyHit);
  return isHit && bodyHit.distance > 0 ? bodyHit.distance : reach;
}

const nextCrossing = new Float64Array(3);

/** Walks the grid cell by cell (Amanatides and Woo) to the first block whose shape the ray meets within `reach`. */
export function raycast(
  world: BlockSource,
  origin: Vec3,
  direction: Vec3,
  reach: number,
  shape: RayShape = 'outline',
  hit = createRayHit(),
): RayHit | null {
  const { cell } = hit;
  hit.distance = reach;
  for (let axis = 0; axis < 3; axis++) {
    const speed = direction[axis];
    cell[axis] = Math.floor(origin[axis]);
    nextCrossing[axis] = speed === 0 ? Infinity : (cell[axis] + Number(speed > 0) - origin[axis]) / speed;
  }

  for (let travelled = 0; travelled <= reach;) {
    hit.state = world.getBlock(cell[0], cell[1], cell[2]);
    if (hit.state === UNLOADED) return null;
    const boxes = boxesOf(hit.state, shape);
    let isHit = false;
    for (let index = 0; index < boxes.length; index++) isHit = meets(boxes[index], origin, direction, hit) || isHit;
    if (isHit) {
      for (let axis = 0; axis < 3; axis++) hit.point[axis] = origin[axis] + direction[axis] * hit.distance;
      return hit;
    }

    let axis = nextCrossing[1] < nextCrossing[0] ? 1 : 0;
    if (nextCrossing[2] < nextCrossing[axis]) axis = 2;
    travelled = nextCrossing[axis];
    cell[axis] += direction[axis] > 0 ? 1 : -1;
    nextCrossing[axis] += 1 / Math.abs(direction[axis]);
  }
  return null;
}
