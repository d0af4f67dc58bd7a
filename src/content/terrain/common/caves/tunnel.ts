// The shape of a tunnel along a route, which is the place of a walker's feet at each step.
import { columnKey, type Vec3 } from '../../../../core/coordinates';
import type { Span } from '../column-blocks';

const HALF_WIDTH_BLOCKS = 3.1;
/** One block past the tunnel's wall. */
export const TUNNEL_REACH = Math.floor(HALF_WIDTH_BLOCKS) + 1;
export const HEADROOM_BLOCKS = 6;
/** Trees and rocks keep this far from the open part of a tunnel. Routes keep as far inside their region. */
export const MOUTH_CLEARING_BLOCKS = 8;

/** A block column, with the y of the step that is nearest to it and the square of the distance to that. */
export interface NearestStep {
  x: number;
  y: number;
  z: number;
  squared: number;
}

/** Each block column takes its floor from the nearest step alone, so one step's arch never undercuts the next. */
export function nearestSteps(route: Vec3[]): Iterable<NearestStep> {
  const nearest = new Map<number, NearestStep>();
  for (const [stepX, y, stepZ] of route) {
    for (let z = stepZ - TUNNEL_REACH; z <= stepZ + TUNNEL_REACH; z++) {
      for (let x = stepX - TUNNEL_REACH; x <= stepX + TUNNEL_REACH; x++) {
        const squared = (x - stepX) * (x - stepX) + (z - stepZ) * (z - stepZ);
        const key = columnKey(x - route[0][0], z - route[0][2]);
        if (squared < (nearest.get(key)?.squared ?? Infinity)) nearest.set(key, { x, y, z, squared });
      }
    }
  }
  return nearest.values();
}

/** The air that the tunnel cuts in a block column, or null in its wall. */
export function archOver({ x, y, z, squared }: NearestStep): Span | null {
  const room = 1 - squared / (HALF_WIDTH_BLOCKS * HALF_WIDTH_BLOCKS);
  if (room <= 0) return null;
  return { x, z, bottom: room < 0.3 ? y + 1 : y, top: y + Math.round(HEADROOM_BLOCKS * Math.sqrt(room)) - 1 };
}

export function isNearAny(steps: Vec3[], x: number, z: number, blocks = MOUTH_CLEARING_BLOCKS): boolean {
  for (const step of steps) if (Math.abs(step[0] - x) < blocks && Math.abs(step[2] - z) < blocks) return true;
  return false;
}
