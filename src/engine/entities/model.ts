// What an entity looks like, in the form that the renderer takes.
import type { Picture } from '../../core/picture';
import type { BakedCorner, BakedQuad } from '../blocks/bake';
import { BAKED_STATES, type BakedState } from '../blocks/baked-states';
import { Layer, Tint } from '../blocks/model';
import { LAYER } from '../blocks/state-tables';

/** A part's pose is a quaternion, then where its pivot is, then one unused float. A model's pose is its parts' in a row. */
export const POSE_FLOATS = 8;
export const POSE_PIVOT = 4;

export interface ModelQuad {
  part: number;
  /** The part named `head`, if this quad's part is that one or hangs from it. */
  head?: number;
  /** A parallelogram, anticlockwise, in blocks from its part's pivot. */
  corners: BakedCorner[];
  /** The name of a block's texture, or a picture of the model's own. */
  texture: string | Picture;
  /** One of `Tint`. */
  tint: number;
  glow: number;
  isTranslucent: boolean;
  /** Its back is never seen. */
  isOneSided: boolean;
}

export interface BakedAnimation {
  seconds: number;
  loops: boolean;
  /** Poses at even steps, from its start to its very end. They lie close enough to be interpolated. */
  poses: Float32Array;
}

export interface CompiledModel {
  size: [width: number, height: number];
  /** No pose takes any of it further than this from the middle of its feet. */
  radius: number;
  /** Which of the biome's colours it takes. */
  tint: number;
  /** The state of the block that it shows, if it is one. */
  block?: number;
  restPose: Float32Array;
  animations: ReadonlyMap<string, BakedAnimation>;
  /** A function, since a block's quads change with the resource packs. */
  quads(): ModelQuad[];
}

/** A model with no animations, from parts that have blocks' textures. At rest each has its origin at `pivot`. */
export function rigidModel(
  parts: () => readonly (readonly BakedQuad[])[],
  shape: Pick<CompiledModel, 'size' | 'radius'> & { layer: number; pivot?: readonly number[] },
): CompiledModel {
  const { size, radius, layer, pivot = [0, 0, 0] } = shape;
  const quads = (): ModelQuad[] =>
    parts().flatMap((baked, part) =>
      baked.map(({ corners, texture, tint, layer: own }) => {
        const drawnAs = own ? Layer[own] : layer;
        const isTranslucent = drawnAs === Layer.translucent;
        return { part, corners, texture, tint, glow: 0, isTranslucent, isOneSided: drawnAs !== Layer.cutout };
      }),
    );
  const restPose = Float32Array.from(parts().flatMap(() => [0, 0, 0, 1, ...pivot, 0]));
  const tint = quads().find((quad) => quad.tint !== Tint.none)?.tint ?? Tint.none;
  return { size, radius, tint, restPose, animations: new Map(), quads };
}

// Not by the state's id, which goes to another block once its game has been destroyed.
const blockModels = new WeakMap<BakedState, CompiledModel>();

/** Its feet are the middle of its cell's floor. */
export function blockModel(state: number): CompiledModel {
  const model = blockModels.get(BAKED_STATES[state]) ?? makeBlockModel(state);
  blockModels.set(BAKED_STATES[state], model);
  return model;
}

function makeBlockModel(state: number): CompiledModel {
  const { outline } = BAKED_STATES[state];
  const width = Math.max(0, ...outline.flatMap((box) => [0, 2, 3, 5].map((side) => Math.abs(box[side] - 0.5) * 2)));
  const height = Math.max(0, ...outline.map((box) => box[4]));
  const model = rigidModel(() => [BAKED_STATES[state].quads], {
    size: [width || 1, height || 1],
    // A banner stands two blocks tall.
    radius: 2.2,
    layer: LAYER[state],
    pivot: [-0.5, 0, -0.5],
  });
  return { ...model, block: state };
}
