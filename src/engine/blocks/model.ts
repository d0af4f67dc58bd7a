import type { Vec3 } from '../../core/coordinates';
import type { FaceName } from '../../core/faces';

/** A box from its least corner to its greatest: x, y, z, x, y, z. */
export type Box = readonly [number, number, number, number, number, number];

/** Which of the biome's colours multiplies a texture. */
export const Tint = { none: 0, grass: 1, foliage: 2, water: 3 } as const;
export type TintName = keyof typeof Tint;

/** Opaque and cutout (alpha-tested) geometry fills the gbuffers; translucent geometry is blended over it. */
export const Layer = { opaque: 0, cutout: 1, translucent: 2 } as const;
export type LayerName = keyof typeof Layer;

export interface ModelFace {
  texture: string;
  /** Left, top, right, bottom in texels. By default, the part that the face would cover on a full cube. */
  uv?: readonly [number, number, number, number];
  /** Quarter turns of the texture on the face, clockwise. */
  turns?: number;
  /** A biome's colour or a fixed one. It reaches only the texels that take a tint, as all of a resource pack's do. */
  tint?: TintName | `#${string}`;
  /** In place of its block's. */
  layer?: LayerName;
  /** A neighbour that covers this wall of the cell hides it. A face that lies on a wall needs no such word. */
  hiddenFrom?: FaceName;
}

/** Anticlockwise, seen from the axis's positive end. */
export interface Rotation {
  origin: Vec3;
  axis: 'x' | 'y' | 'z';
  degrees: number;
  /** Stretches the element across the axis, so that it spans as much as it did. */
  rescales?: boolean;
}

/** Quarter turns about the cell's centre: x first, then y, then z. About x, up goes to north; about y, north to east. */
export interface Turns {
  turnsX?: number;
  turnsY?: number;
  turnsZ?: number;
}

/** A box, or a plane if it has no thickness. Lengths are sixteenths of a block. Its own turns follow its rotations. */
export interface ModelElement extends Turns {
  box: Box;
  faces: Partial<Record<FaceName, ModelFace>>;
  rotation?: Rotation | Rotation[];
  /** Its textures stay lined up with the world as it turns. */
  locksUv?: boolean;
}

/** Its turns apply to its elements, its shape and its block's collision alike. */
export interface Model extends Turns {
  elements: ModelElement[];
  /** For a shape that materials share: its faces name slots, and this gives each slot's texture. It is never turned. */
  textures?: Record<string, string>;
  /** What the outline follows and, if the block is solid, what it collides with. By default, the elements' boxes. */
  shape?: Box[];
  /** Its cutout faces show only from the front. Otherwise they show from both sides. */
  oneSided?: boolean;
  /** Lit by its own cell alone, with no occlusion: for thin things. */
  flatLit?: boolean;
  /** How it meets the wind: not at all, as a whole, or bending from the ground. */
  sway?: 'none' | 'leaves' | 'plant';
  /** How many blocks of the same plant stand below this one, so that a tall plant bends as one. */
  heightAboveRoot?: number;
}
