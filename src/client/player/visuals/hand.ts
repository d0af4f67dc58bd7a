import { mat4, vec3 } from 'gl-matrix';
import { Layer } from '../../../engine/blocks/definition';
import { itemModel } from '../../../engine/blocks/item-model';
import { LAYER } from '../../../engine/blocks/state-tables';
import type { PlayerModel } from '../../../engine/entities/player-model';
import { RADIANS_PER_DEGREE } from '../../../core/math';
import { cameraToWorld } from '../../../render/frame/camera-matrices';
import type { Scene } from '../../../render/scene';
import { type Figure, heldScale, stridePhase, strikeOf, TO_CORNER } from './figure';

/** Shrunk toward the eye, the hand looks the same, and stays within the player's box and so out of every wall. */
const SHRINK = 0.22;
/** The hand keeps the place on screen that it has at this field of view. */
const DESIGN_FOV_DEGREES = 70;

const DESIGN_ASPECT = 1.6;

export interface Lens {
  fovDegrees: number;
  aspect: number;
}

const ARM_SCALE = vec3.fromValues(0.72, 0.9, 0.72);
const TO_SHOULDER = vec3.fromValues(0, 0.52, 0.06);

const shrink = vec3.fromValues(SHRINK, SHRINK, SHRINK);
const reach = vec3.create();
const size = new Float32Array(3);
const grip = mat4.create();
const arm = mat4.create();

/** The first-person hand and what it holds. */
export function addHand(
  { meshes, camera, fovFactor }: Scene,
  figure: Figure,
  { fovDegrees, aspect }: Lens,
  model: PlayerModel,
): void {
  const { appearance, hand } = figure;
  const widening =
    Math.tan(((fovDegrees * fovFactor) / 2) * RADIANS_PER_DEGREE) /
    Math.tan((DESIGN_FOV_DEGREES / 2) * RADIANS_PER_DEGREE);
  shrink[0] = shrink[1] = SHRINK * widening;
  mat4.scale(grip, cameraToWorld(grip, camera), shrink);

  const phase = stridePhase(appearance);
  const sway = Math.sin(phase) * 0.028 * appearance.stride;
  const dip = Math.abs(Math.cos(phase)) * 0.03 * appearance.stride;
  const strike = strikeOf(hand);
  const arc = Math.sin(Math.sqrt(hand.swing) * Math.PI * 2);
  // On a tall screen it moves in, to stay in the picture.
  reach[0] = (0.64 - 0.3 * strike) * Math.min(aspect / DESIGN_ASPECT, 1) + sway;
  reach[1] = -0.46 - dip + 0.12 * arc - 0.55 * hand.lowered;
  reach[2] = -0.95 - 0.14 * strike;
  mat4.translate(grip, grip, reach);
  mat4.rotateY(grip, grip, 0.35 * strike);
  mat4.rotateX(grip, grip, -0.75 * strike);

  // From the shoulder, off screen, forward and up to the fist under the grip.
  mat4.rotateY(arm, grip, 0.22);
  mat4.rotateX(arm, arm, 2.05);
  mat4.scale(arm, arm, ARM_SCALE);
  mat4.translate(arm, arm, TO_SHOULDER);
  meshes.hand.add(model.arm, arm, figure);

  // A cube shows a corner to the eye, and a panel its face.
  mat4.rotateY(grip, grip, itemModel(hand.state).isPanel ? -0.15 : 0.62);
  const mesh = LAYER[hand.state] === Layer.translucent ? meshes.translucentHeldBlock : meshes.hand;
  size.fill(0.235 * heldScale(hand.state));
  mesh.add(itemModel(hand.state).quads, mat4.translate(grip, mat4.scale(grip, grip, size), TO_CORNER), figure);
}
