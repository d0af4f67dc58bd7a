import type { Vec3 } from '../core/coordinates';
import type { FaceName } from '../core/faces';

/** A box from its least corner to its greatest: x, y, z, x, y, z. */
export type Box = readonly [number, number, number, number, number, number];

/** Which of the biome's colours multiplies a texture. */
export const Tint = { none: 0, grass: 1, foliage: 2, water: 3 } as const;
export type TintName = keyof typeof Tint;

export interface ModelFace {
  texture: string;
  /** Left, top, right, bottom in texels. By default, the part that the face would cover on a full cube. */
  uv?: readonly [number, number, number, number];
  tint?: TintName;
}

/** A box, or a plane if it has no thickness. Lengths are sixteenths of a block. */
export interface ModelElement {
  box: Box;
  faces: Partial<Record<FaceName, ModelFace>>;
  rotation?: { origin: Vec3; axis: 'x' | 'y' | 'z'; degrees: number };
}

export interface Model {
  elements: ModelElement[];
  /** For a shape that materials share: its faces name slots, and this gives each slot's texture. It is never turned. */
  textures?: Record<string, string>;
  /** What the outline follows and, if the block is solid, what it collides with. By default, the elements' boxes. */
  shape?: Box[];
  /** Quarter turns of the whole model, x first. A turn about y takes north to east. */
  turnsX?: number;
  turnsY?: number;
  /** Lit by its own cell alone, with no occlusion: for thin things. */
  flatLit?: boolean;
  /** How it meets the wind: not at all, as a whole, or bending from the ground. */
  sway?: 'none' | 'leaves' | 'plant';
  /** How many blocks of the same plant stand below this one, so that a tall plant bends as one. */
  heightAboveRoot?: number;
}
