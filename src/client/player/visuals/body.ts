import { mat4, vec3 } from 'gl-matrix';
import type { BakedQuad } from '../../../engine/blocks/bake';
import { Layer } from '../../../engine/blocks/definition';
import { LAYER } from '../../../engine/blocks/state-tables';
import { RADIANS_PER_DEGREE } from '../../../core/math';
import { EYE_HEIGHT, SNEAKING_EYE_HEIGHT } from '../../../engine/physics/player-motion';
import type { EntityMesh } from '../../../render/entity-mesh';
import type { Scene } from '../../../render/scene';
import { addHeldBlock, type Figure, PARTS, stridePhase } from './figure';

/** The parts stand two blocks tall, and the player 1.8. */
const SCALE = 0.9;
const CROUCH_RADIANS = 0.55;

const vector = vec3.create();
const root = mat4.create();
const joint = mat4.create();

/** Its joint is given in sixteenths. A positive tilt swings a hanging part backward. */
function addPart(
  mesh: EntityMesh,
  figure: Figure,
  part: BakedQuad[],
  x: number,
  y: number,
  z: number,
  tilt: number,
): void {
  mat4.translate(joint, root, vec3.set(vector, x / 16, y / 16, z / 16));
  mesh.add(part, mat4.rotateX(joint, joint, tilt), figure);
}

/** The whole player, as the third-person camera sees it. */
export function addBody({ meshes, camera }: Scene, figure: Figure, mesh = meshes.entities): void {
  const { eye, appearance, hand } = figure;
  mat4.fromTranslation(root, vec3.subtract(vector, appearance.feet, camera.position));
  mat4.rotateY(root, root, -eye.yaw * RADIANS_PER_DEGREE);
  mat4.scale(root, root, vec3.set(vector, SCALE, SCALE, SCALE));

  const crouch = (EYE_HEIGHT - appearance.eyeHeight) / (EYE_HEIGHT - SNEAKING_EYE_HEIGHT);
  const lean = crouch * CROUCH_RADIANS;
  const neckY = 24 - 3.5 * crouch;
  const hipZ = -11 * Math.sin(lean);
  const step = Math.sin(stridePhase(appearance)) * appearance.stride * 0.9;
  const strike = Math.sin(Math.sqrt(hand.swing) * Math.PI);

  addPart(mesh, figure, PARTS.head, 0, neckY, 0, eye.pitch * RADIANS_PER_DEGREE * 0.8);
  addPart(mesh, figure, PARTS.torso, 0, neckY, 0, lean);
  // A hair apart, so that their inner faces do not fight.
  addPart(mesh, figure, PARTS.leg, 2.02, 12, hipZ, step);
  addPart(mesh, figure, PARTS.leg, -2.02, 12, hipZ, -step);
  addPart(mesh, figure, PARTS.arm, 6.02, neckY - 2, 0, lean * 0.6 - step);
  addPart(mesh, figure, PARTS.arm, -6.02, neckY - 2, 0, step * 0.4 - 0.5 - 1.3 * strike);

  mat4.translate(joint, joint, vec3.set(vector, 0, -0.6, 0.06));
  mat4.rotateX(joint, joint, 1.1);
  const isBlended = LAYER[hand.state] === Layer.translucent && mesh === meshes.entities;
  addHeldBlock(isBlended ? meshes.translucentHeldBlock : mesh, joint, 0.34, figure);
}
