import { quat, vec3 } from 'gl-matrix';
import { RADIANS_PER_DEGREE } from '../../core/math';
import { type BakedQuad, bakeQuads } from '../../engine/blocks/bake';
import { type Box, Layer, type ModelElement, type ModelFace } from '../../engine/blocks/model';
import { POSE_FLOATS, POSE_PIVOT, rigidModel } from '../../engine/entities/model';
import type { PlayerModel } from '../../engine/entities/player-model';

const CROUCH_RADIANS = 0.55;
const STEP_RADIANS = 0.9;
const GRIP_RADIANS = 1.1;
/** From the shoulder. */
const TO_FIST = vec3.fromValues(0, -0.6, 0.06);
const X_AXIS = vec3.fromValues(1, 0, 0);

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
const PARTS = {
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

const turn = quat.create();
const place = vec3.create();
const reach = vec3.create();

/** Its joint is given in sixteenths. A positive tilt swings a hanging part backward. */
function posePart(pose: Float32Array, part: number, x: number, y: number, z: number, tilt: number): void {
  pose.set(quat.setAxisAngle(turn, X_AXIS, tilt), part * POSE_FLOATS);
  pose.set(vec3.set(place, x / 16, y / 16, z / 16), part * POSE_FLOATS + POSE_PIVOT);
}

export const PLAYER_MODEL: PlayerModel = {
  body: rigidModel(() => [PARTS.head, PARTS.torso, PARTS.leg, PARTS.leg, PARTS.arm, PARTS.arm], {
    size: [0.7, 2],
    radius: 2.3,
    layer: Layer.opaque,
  }),
  scale: 0.9,
  arm: PARTS.arm,
  dressed: async (color) => (await import('./outfits')).outfitsOf(PLAYER_MODEL)(color),

  pose({ pitch, crouch, step, strike }, body, grip) {
    const lean = crouch * CROUCH_RADIANS;
    const neckY = 24 - 3.5 * crouch;
    const hipZ = -11 * Math.sin(lean);
    const swing = step * STEP_RADIANS;
    posePart(body, 0, 0, neckY, 0, pitch * RADIANS_PER_DEGREE * 0.8);
    posePart(body, 1, 0, neckY, 0, lean);
    // A hair apart, so that their inner faces do not fight.
    posePart(body, 2, 2.02, 12, hipZ, swing);
    posePart(body, 3, -2.02, 12, hipZ, -swing);
    posePart(body, 4, 6.02, neckY - 2, 0, lean * 0.6 - swing);
    posePart(body, 5, -6.02, neckY - 2, 0, swing * 0.4 - 0.5 - 1.3 * strike);
    // `turn` and `place` are still the right arm's.
    grip.set(vec3.add(place, place, vec3.transformQuat(reach, TO_FIST, turn)), POSE_PIVOT);
    grip.set(quat.rotateX(turn, turn, GRIP_RADIANS));
  },
};
