// The player's parts, and what the first-person hand and the whole body both need to know to pose them.
import { vec3 } from 'gl-matrix';
import { type BakedQuad, bakeQuads } from '../../../engine/blocks/bake';
import { itemModel } from '../../../engine/blocks/item-model';
import type { Box, ModelElement, ModelFace } from '../../../engine/blocks/model';
import type { Pose } from '../../../core/camera';
import type { MeshShading } from '../../../render/dynamic-mesh';
import type { Appearance } from '../player';
import type { HandPose } from './hand-motion';

/** It is also the look of its parts, and its `tint` is that of the block that it holds. */
export interface Figure extends Required<MeshShading> {
  eye: Pose;
  appearance: Appearance;
  hand: HandPose;
}

/** A leg swings there and back over this many blocks. */
const BLOCKS_PER_STRIDE = 2.6;

export function stridePhase({ walked }: Appearance): number {
  return (walked / BLOCKS_PER_STRIDE) * Math.PI * 2;
}

function part(box: Box, faces: ModelElement['faces']): BakedQuad[] {
  return bakeQuads({ elements: [{ box, faces }] });
}

function limb(texture: string, box: Box): BakedQuad[] {
  const side: ModelFace = { texture, uv: [0, 0, 4, 12] };
  return part(box, {
    west: side,
    east: side,
    north: side,
    south: side,
    up: { texture, uv: [0, 0, 4, 2] },
    down: { texture, uv: [0, 10, 4, 12] },
  });
}

const whole = (texture: string): ModelFace => ({ texture, uv: [0, 0, 16, 16] });
const flank: ModelFace = { texture: 'player_torso_back', uv: [2, 0, 6, 12] };

/** Each faces south, and has its joint at the origin. */
export const PARTS = {
  head: part([-4, 0, -4, 4, 8, 4], {
    south: whole('player_face'),
    north: whole('player_head_back'),
    west: whole('player_head_side'),
    east: { texture: 'player_head_side', uv: [16, 0, 0, 16] },
    up: whole('player_head_top'),
    down: whole('player_skin'),
  }),
  torso: part([-4, -12, -2, 4, 0, 2], {
    south: { texture: 'player_torso_front', uv: [0, 0, 8, 12] },
    north: { texture: 'player_torso_back', uv: [0, 0, 8, 12] },
    west: flank,
    east: flank,
    up: { texture: 'player_torso_back', uv: [0, 0, 8, 4] },
    down: { texture: 'player_torso_back', uv: [0, 8, 8, 12] },
  }),
  arm: limb('player_arm', [-2, -10, -2, 2, 2, 2]),
  leg: limb('player_leg', [-2, -12, -2, 2, 0, 2]),
};

/** Thin things, like a torch or a flower, are held larger than a cube, or they would hardly show. */
const THIN_THING_SCALE = 2;

/** From the middle of a cell's floor. */
export const TO_CORNER = vec3.fromValues(-0.5, 0, -0.5);

export function heldScale(state: number): number {
  return itemModel(state).isThin ? THIN_THING_SCALE : 1;
}
