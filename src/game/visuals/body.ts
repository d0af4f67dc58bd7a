import { mat4 } from 'gl-matrix';
import type { BakedQuad } from '../../blocks/bake';
import { Layer } from '../../blocks/definition';
import { LAYER } from '../../blocks/state-tables';
import type { Vec3 } from '../../core/coordinates';
import { RADIANS_PER_DEGREE } from '../../core/math';
import { EYE_HEIGHT, SNEAKING_EYE_HEIGHT } from '../../physics/player-motion';
import type { Scene } from '../../render/scene';
import { Material } from '../../render/textures/template-table';
import { addHeldBlock, type Figure, PARTS, stridePhase } from './figure';

/** The parts stand two blocks tall, and the player 1.8. */
const SCALE = 0.9;
const CROUCH_RADIANS = 0.55;

const root = mat4.create();
const joint = mat4.create();

/** The whole player, as the third-person camera sees it. */
export function addBody({ meshes, camera }: Scene, figure: Figure, mesh = meshes.entities): void {
  const { eye, appearance, hand, light } = figure;
  mat4.fromTranslation(root, appearance.feet.map((value, axis) => value - camera.position[axis]) as Vec3);
  mat4.rotateY(root, root, -eye.yaw * RADIANS_PER_DEGREE);
  mat4.scale(root, root, [SCALE, SCALE, SCALE]);

  /** `at` is in sixteenths. A positive tilt swings a hanging part backward. */
  const add = (part: BakedQuad[], at: Vec3, tilt: number): void => {
    mat4.translate(joint, root, at.map((value) => value / 16) as Vec3);
    mesh.add(part, mat4.rotateX(joint, joint, tilt), { light, material: Material.carried });
  };
  const crouch = (EYE_HEIGHT - appearance.eyeHeight) / (EYE_HEIGHT - SNEAKING_EYE_HEIGHT);
  const lean = crouch * CROUCH_RADIANS;
  const neckY = 24 - 3.5 * crouch;
  const hipZ = -11 * Math.sin(lean);
  const step = Math.sin(stridePhase(appearance)) * appearance.stride * 0.9;
  const strike = Math.sin(Math.sqrt(hand.swing) * Math.PI);

  add(PARTS.head, [0, neckY, 0], eye.pitch * RADIANS_PER_DEGREE * 0.8);
  add(PARTS.torso, [0, neckY, 0], lean);
  // A hair apart, so that their inner faces do not fight.
  add(PARTS.leg, [2.02, 12, hipZ], step);
  add(PARTS.leg, [-2.02, 12, hipZ], -step);
  add(PARTS.arm, [6.02, neckY - 2, 0], lean * 0.6 - step);
  add(PARTS.arm, [-6.02, neckY - 2, 0], step * 0.4 - 0.5 - 1.3 * strike);

  mat4.translate(joint, joint, [0, -0.6, 0.06]);
  mat4.rotateX(joint, joint, 1.1);
  addHeldBlock(
    LAYER[hand.state] === Layer.translucent && mesh === meshes.entities ? meshes.translucentHeldBlock : mesh,
    joint,
    0.34,
    figure,
    Material.carried,
  );
}
