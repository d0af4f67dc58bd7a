import type { Box, ImageSource, Vec3 } from './common.js';

/** A rigid piece of a model. Lengths are blocks from the middle of the entity's feet, and the model faces south (+z). */
export interface ModelPart {
  /** For animations, and for the parts that hang from it. An entity's `headYaw` and `pitch` turn the one named `head`. */
  name?: string;
  /** It moves with this part, which must come before it. */
  parent?: string;
  /** The joint that it turns about. By default, the middle of the feet. */
  pivot?: Vec3;
  boxes: ModelBox[];
}

/** A side of a box. `left` and `right` are the model's own, so `left` is +x. `all` stands for those not named. */
export type ModelFaceName = 'all' | 'top' | 'bottom' | 'front' | 'back' | 'left' | 'right';

/** One box of a model's part. */
export interface ModelBox {
  /** It may be flat along one axis. */
  box: Box;
  /**
   * One picture for every face, or one for each. By default, the model's `texture`. A face with none is left out.
   * Clear texels are holes, and a face that is much of it half clear is blended, as glass is.
   */
  texture?: ImageSource | Partial<Record<ModelFaceName, ImageSource>>;
  /**
   * Where the box's net starts in its texture, in texels, 16 to a block, laid out as in a Minecraft skin. Without
   * this, each face shows the whole texture.
   */
  uv?: [left: number, top: number];
  /** How brightly it shines, from 0 to 1. It lights nothing else. */
  glow?: number;
}

/**
 * Keyframes are spread evenly over its time, and a part moves at a steady speed between them. One that loops goes from
 * the last back to the first, unless they are whole turns apart: `[[0, 0, 0], [0, 360, 0]]` spins for ever.
 */
export interface ModelAnimation {
  seconds: number;
  /** By default, true. Otherwise it stays at its last keyframe. */
  loops?: boolean;
  /**
   * By part. Rotations are degrees about x, then y, then z, anticlockwise as seen from the axis's positive end. So a
   * positive x swings a leg backward. Offsets are in blocks.
   */
  parts: Record<string, { rotation?: Vec3[]; offset?: Vec3[] }>;
}

/** A model made of boxes, in parts that can be animated. */
export interface BoxModel {
  texture?: ImageSource;
  parts: ModelPart[];
  animations?: Record<string, ModelAnimation>;
}

/** The shape, coat and animations of one of Sunhewn's creatures, with none of its habits. It can `idle`, `walk` and `run`. */
export interface CreatureModel {
  /** Such as `sheep` or `villager`. */
  creature: string;
  /** One of its coats, such as `black`. By default, or if it has no such coat, its first. */
  look?: string;
  isYoung?: boolean;
}

/** A block state, a creature, or boxes. Give the same object to every entity that looks alike, and it is read only once. */
export type EntityModel = { block: string } | CreatureModel | BoxModel;
