// What the two tables of entities hold. TypeScript writes the records and GLSL reads them from these definitions.
//
//   entityModels  for each model: its quads, its rest pose and its animations' poses
//   entityFrame   the slots of each draw, then for each entity an `EntityLook` and two `EntityPlacement`s
//
// A record names another by the texel that it starts at.
import { defineRecord } from '../gl/float-record';

/** A slot names an entity and this many of its model's quads, which is a box. Any model can so share a draw. */
export const QUADS_PER_SLOT = 6;
/** The entity's `EntityLook` and the first quad. */
export const SLOT_FLOATS = 2;

/**
 * A parallelogram, by one corner and the two edges from it. `textureLayer` is a block texture's, or −1 for a picture in
 * the skin atlas. Then `tile` is the corner and the side of that picture's square, and `uv` is in texels from there.
 * `head` is the part about whose pivot the entity's `headTurn` turns it, or −1.
 */
export const ENTITY_QUAD = defineRecord(
  'EntityQuad',
  { corner: 3, part: 1 },
  { right: 3, isOneSided: 1 },
  { up: 3, textureLayer: 1 },
  { uv: 2, uvRight: 2 },
  { uvUp: 2, isTinted: 1, head: 1 },
  { tile: 3, glow: 1 },
);

export const ENTITY_LOOK = defineRecord('EntityLook', { light: 4 }, { tint: 3, material: 1 });

/**
 * Where an entity is, from the camera, and how it stands. `heading` is its yaw's cosine and sine. `pose` is a pose and
 * the share of the way to the next one, which lies `poseTexels` on. A negative pose is in the frame's table.
 * `oldPose` is the same for the animation that it is leaving, of which `oldShare` is left. `headTurn` is a quaternion.
 */
export const ENTITY_PLACEMENT = defineRecord(
  'EntityPlacement',
  { position: 3, scale: 1 },
  { heading: 2, poseTexels: 1, oldShare: 1 },
  { pose: 2, oldPose: 2 },
  { headTurn: 4 },
);
