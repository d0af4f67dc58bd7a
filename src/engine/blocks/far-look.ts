// How blocks look from so far off that each is a box of one texture.
import { Face } from '../../core/faces';
import type { BakedQuad } from './bake';
import { BAKED_STATES } from './baked-states';
import { Fluid } from './definition';
import type { Box } from './model';
import { FLUID, IS_FLUID_BLOCK, tabulate } from './state-tables';

/** A `cover`, such as snow or a carpet, only colours the top of the block under it. */
export const FarKind = { nothing: 0, solid: 1, leaves: 2, cover: 3, water: 4 } as const;

/** The share of its cell that a block must fill to count. A pane does, and a fence does not. */
const LEAST_VOLUME = 0.12;
const THICKEST_COVER = 0.4;

function volumeOf(boxes: Box[]): number {
  return boxes.reduce((sum, box) => sum + (box[3] - box[0]) * (box[4] - box[1]) * (box[5] - box[2]), 0);
}

export const FAR_KIND = tabulate(Uint8Array, ({ id }) => {
  const { model, outline, collision } = BAKED_STATES[id];
  if (IS_FLUID_BLOCK[id]) return FLUID[id] === Fluid.water ? FarKind.water : FarKind.solid;
  if (model.sway === 'leaves') return FarKind.leaves;
  const lies = ([west, bottom, north, east, top, south]: Box): boolean =>
    bottom === 0 && top < THICKEST_COVER && east - west === 1 && south - north === 1;
  if (model.elements.length > 0 && FLUID[id] === Fluid.none && outline.length === 1 && lies(outline[0]))
    return FarKind.cover;
  if (model.elements.length > 0 && volumeOf(collision) >= LEAST_VOLUME) return FarKind.solid;
  return FLUID[id] === Fluid.water ? FarKind.water : FarKind.nothing;
});

function sizeOf({ corners: [first, , opposite] }: BakedQuad): number {
  return Math.hypot(...first.position.map((value, axis) => value - opposite.position[axis]));
}

/** The quad whose texture and tint stand for a state's top, or for its sides. */
export function farQuad(state: number, isTop: boolean): BakedQuad | undefined {
  const rank = (quad: BakedQuad): number =>
    sizeOf(quad) + 10 * Number((quad.face === Face.up) === isTop && quad.face !== Face.down);
  return BAKED_STATES[state].quads.reduce<BakedQuad | undefined>(
    (best, quad) => (best && rank(best) >= rank(quad) ? best : quad),
    undefined,
  );
}
