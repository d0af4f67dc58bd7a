import type { Box, ImageSource, Vec3 } from './common.js';

/** A rigid piece of a model. Lengths are blocks from the middle of the entity's feet, and the model faces south (+z). */
export interface ModelPart {
  /** For animations, and for the parts that hang from it. */
  name?: string;
  /** It moves with this part, which must come before it. */
  parent?: string;
  /** The joint that it turns about. By default, the middle of the feet. */
  pivot?: Vec3;
  boxes: ModelBox[];
}

export interface ModelBox {
  box: Box;
  /** One picture for every face, or one for each. By default, the model's `texture`. */
  texture?: ImageSource | Partial<Record<'all' | 'top' | 'bottom' | 'front' | 'back' | 'left' | 'right', ImageSource>>;
  /** Where the box's net starts in the model's `texture`, in texels, 16 to a block, laid out as in a Minecraft skin. */
  uv?: [left: number, top: number];
  /** How brightly it shines, from 0 to 1. */
  glow?: number;
}

/** Keyframes are spread evenly over its time. One that loops goes from the last back to the first. */
export interface ModelAnimation {
  seconds: number;
  /** By default, true. */
  loops?: boolean;
  /** By part. Rotations are degrees about x, y and z. */
  parts: Record<string, { rotation?: Vec3[]; offset?: Vec3[] }>;
}

export interface BoxModel {
  texture?: ImageSource;
  parts: ModelPart[];
  animations?: Record<string, ModelAnimation>;
}

/** Give the same object to every entity that looks alike, and it is read only once. */
export type EntityModel = { block: string } | BoxModel;
