import { vec3 } from 'gl-matrix';
import { lookDirection } from '../../core/camera';
import type { Vec3 } from '../../core/coordinates';
import { MAX_RAY_BLOCKS } from '../game/block-api';
import type { Viewer } from '../view/viewer';
import type { PhotoCamera } from './photo-camera';

export interface Ray {
  origin: Vec3;
  direction: Vec3;
  reach: number;
}

const pointOn = ({ origin, direction }: Omit<Ray, 'reach'>, distance: number): Vec3 =>
  vec3.scaleAndAdd([0, 0, 0], origin, direction, distance) as Vec3;

/** The part of a line of sight that lies under a slice, since what has been cut away cannot be seen. */
export function visiblePart(line: Omit<Ray, 'reach'>, slice: number | null, reach: number): Ray {
  const { origin, direction } = line;
  const hiddenHeight = origin[1] - (slice ?? Infinity) - 1;
  const most = Math.min(reach, MAX_RAY_BLOCKS);
  if (hiddenHeight <= 0)
    return { origin, direction, reach: direction[1] > 0 ? Math.min(most, -hiddenHeight / direction[1]) : most };
  if (direction[1] >= 0) return { origin, direction, reach: 0 };
  // A hair under the cut, or the ray would start in the block that lay on it.
  return { origin: pointOn(line, (hiddenHeight + 1e-4) / -direction[1]), direction, reach: most };
}

/** Where a ray first meets a block or an entity. */
export async function pointSeen({ host, entities }: Viewer, ray: Ray): Promise<Vec3 | null> {
  const block = ray.reach > 0 ? await host.ask('raycast', ray) : null;
  const entity = entities.pick(ray.origin, ray.direction, block?.distance ?? ray.reach);
  return entity ? pointOn(ray, vec3.distance(ray.origin, entity.entity.position)) : (block?.point ?? null);
}

/** Along the camera's axis, which is how a lens focuses. */
export function distanceAhead({ pose }: PhotoCamera, point: Vec3): number {
  const offset = vec3.subtract([0, 0, 0], point, pose.position);
  return Math.max(vec3.dot(offset, lookDirection(pose.yaw, pose.pitch)), 0.1);
}
