// What the first-person hand and the whole body both need to know of a player.
import { vec3 } from 'gl-matrix';
import { itemModel } from '../../../engine/blocks/item-model';
import { AIR } from '../../../engine/blocks/states';
import { createPose, type Pose } from '../../../core/camera';
import type { MeshShading } from '../../../render/dynamic-mesh';
import { Material } from '../../../render/textures/template-table';
import { type Appearance, createAppearance } from '../appearance';
import type { HandPose } from './hand-motion';

/** A player as it is in one frame. Its `tint` is that of the block that it holds. */
export interface Figure extends Required<MeshShading> {
  eye: Pose;
  appearance: Appearance;
  hand: HandPose;
}

export function createFigure(material: number = Material.solid): Figure {
  const hand = { state: AIR, swing: 0, lowered: 0 };
  return { eye: createPose(), appearance: createAppearance(), hand, light: 0, material, tint: [1, 1, 1] };
}

/** A leg swings there and back over this many blocks. */
const BLOCKS_PER_STRIDE = 2.6;

export function stridePhase({ walked }: Appearance): number {
  return (walked / BLOCKS_PER_STRIDE) * Math.PI * 2;
}

/** From 0 to 1 and back. The square root makes a swing strike fast and come back slowly. */
export function strikeOf({ swing }: HandPose): number {
  return Math.sin(Math.sqrt(swing) * Math.PI);
}

/** Thin things, like a torch or a flower, are held larger than a cube, or they would hardly show. */
const THIN_THING_SCALE = 2;

/** From the middle of a cell's floor. */
export const TO_CORNER = vec3.fromValues(-0.5, 0, -0.5);

export function heldScale(state: number): number {
  return itemModel(state).isThin ? THIN_THING_SCALE : 1;
}
