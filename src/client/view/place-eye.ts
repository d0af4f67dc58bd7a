import { vec3 } from 'gl-matrix';
import { Fluid } from '../../engine/blocks/definition';
import { IS_OPAQUE } from '../../engine/blocks/state-tables';
import type { Pose } from '../../core/camera';
import type { Vec3 } from '../../core/coordinates';
import { FULL_SKY, MAX_LIGHT, SKY_SHIFT } from '../../core/light-value';
import type { Slice } from '../../engine/meshing/slice';
import { fluidAt } from '../../engine/physics/fluids';
import type { Scene } from '../../render/scene';
import { NearbyWorld } from '../world/nearby-world';
import { clearOfWaterline } from './waterline';

/** Or under the world. From either, caves are seen through their walls. */
export function isInBlock(nearby: NearbyWorld, eye: Vec3): boolean {
  const state = nearby.getBlock(Math.floor(eye[0]), Math.floor(eye[1]), Math.floor(eye[2]));
  return eye[1] < nearby.minY || IS_OPAQUE[state] === 1;
}

/** Fills in `drawnCamera` from the scene's, and tells the scene what fluid and light it is in. */
export function placeEye(
  scene: Scene,
  nearby: NearbyWorld,
  drawnCamera: Pose,
  fov: number,
  slice: Slice | undefined,
): void {
  const { camera } = scene;
  const eye = drawnCamera.position;
  vec3.copy(eye, camera.position);
  drawnCamera.yaw = camera.yaw;
  drawnCamera.pitch = camera.pitch;
  drawnCamera.roll = camera.roll;
  clearOfWaterline(nearby, eye, fov * scene.fovFactor);
  // What has been sliced away, or lies round a distant camera, must not put it in the dark or under water.
  const isOutside = scene.orthographicRadius > 0 || eye[1] > (slice?.maxY ?? Infinity) + 1;
  scene.eyeFluid = isOutside ? Fluid.none : fluidAt(nearby, eye);
  const light = isOutside ? FULL_SKY : nearby.lightAround(eye);
  scene.eyeSkyLight = (light >> SKY_SHIFT) / MAX_LIGHT;
  scene.eyeLampLight = Math.max(light & MAX_LIGHT, (light >> 4) & MAX_LIGHT, (light >> 8) & MAX_LIGHT) / MAX_LIGHT;
  scene.eyeIsInBlock = isInBlock(nearby, eye);
}
