import { type BakedQuad, placeOnFace } from '../blocks/bake';
import { BAKED_STATES, type Variant } from '../blocks/baked-states';
import { hasTag, Layer } from '../blocks/definition';
import { clamp } from '../../core/math';
import { memoize } from '../../core/memoize';
import { quartersTouched, WHOLE_FACE } from '../blocks/quarters';
import { isSide } from '../blocks/sides';
import { describeStates, STATE_LIMIT } from '../blocks/state-registry';
import { IS_OPAQUE, LAYER } from '../blocks/state-tables';
import { STATES } from '../blocks/states';
import { NO_FACE } from '../../core/faces';
import { FACE_STRIDES } from './padded-section';
import { QuadGroup } from './quad-record';

/** What the mesher needs to know of a template. */
export interface QuadPlan {
  /** Counted from its state's first. */
  template: number;
  /** How much later its draped template is, or 0 if it has none. */
  drapeOffset: number;
  face: number;
  group: number;
  flatLit: boolean;
  /** The step to the cell whose light it takes. */
  frontStride: number;
  /** The step to the neighbour that may hide it, or 0. */
  hiderStride: number;
  /** A neighbour that has all these bits in `COVERED_QUARTERS` hides it. */
  hiddenBy: number;
  /** So do neighbours with states from the first to the second of these. */
  joinsFrom: number;
  joinsTo: number;
  /** How far right and up each corner lies on its face, in quarters, a byte each. */
  rights: number;
  ups: number;
}

export function groupOf(layer: number, face: number): number {
  if (layer === Layer.opaque) return face === NO_FACE ? QuadGroup.opaqueUnaligned : face;
  return layer === Layer.cutout ? QuadGroup.cutout : QuadGroup.translucent;
}

function cornersAlong({ corners, face }: BakedQuad, axis: number): number {
  const quarters = corners.map(({ position }) => Math.round(clamp(placeOnFace(position, face)[axis], 0, 1) * 4));
  return quarters.reduce((bytes, place, corner) => bytes | (place << (corner * 8)), 0);
}

function quartersBehind({ corners, face }: BakedQuad): number {
  const [a, b] = [corners[0].position, corners[2].position];
  const low = (axis: number): number => Math.min(a[axis], b[axis]);
  const high = (axis: number): number => Math.max(a[axis], b[axis]);
  return quartersTouched([low(0), low(1), low(2), high(0), high(1), high(2)], face) << ((face ^ 1) * 4);
}

/** The run of states round this one that belong to the same block and meet it with the same shape, or with deeper snow. */
function statesThatJoin(state: number, face: number): [number, number] {
  const { block } = STATES[state];
  if (!block.joinsOwnKind) return [1, 0];
  const isCover = hasTag(block, 'ground_cover');
  const matches = (other: number): boolean =>
    (block.form === 'pane' || (isCover && other > state)) && isSide(face)
      ? STATES[other]?.block === block
      : BAKED_STATES[other]?.model === BAKED_STATES[state].model;
  let [from, to] = [state, state];
  while (matches(from - 1)) from--;
  while (matches(to + 1)) to++;
  return [from, to];
}

function nearestFace({ normal }: BakedQuad): number {
  const axis = normal.map(Math.abs).indexOf(Math.max(...normal.map(Math.abs)));
  return axis * 2 + Number(normal[axis] > 0);
}

function planVariant(state: number, { model, quads, drapes, firstTemplate }: Variant): QuadPlan[] {
  return quads.map((quad, index) => {
    const { face, onBoundary, hiddenFrom } = quad;
    const flatLit = face === NO_FACE || model.flatLit === true;
    const [joinsFrom, joinsTo] = statesThatJoin(state, hiddenFrom);
    // No light enters an opaque block, however hollow it is drawn.
    const looksOut = IS_OPAQUE[state] || (onBoundary && !flatLit);
    return {
      template: firstTemplate + index,
      drapeOffset: onBoundary && isSide(face) ? drapes.length : 0,
      face,
      group: groupOf(quad.layer ? Layer[quad.layer] : LAYER[state], quad.overhangs ? NO_FACE : face),
      flatLit,
      frontStride: looksOut ? FACE_STRIDES[nearestFace(quad)] : 0,
      hiderStride: hiddenFrom === NO_FACE ? 0 : FACE_STRIDES[hiddenFrom],
      hiddenBy: onBoundary ? quartersBehind(quad) : WHOLE_FACE << ((hiddenFrom ^ 1) * 4),
      joinsFrom,
      joinsTo,
      rights: flatLit ? 0 : cornersAlong(quad, 0),
      ups: flatLit ? 0 : cornersAlong(quad, 1),
    };
  });
}

const plansByState = new Array<QuadPlan[][] | null>(STATE_LIMIT).fill(null);
describeStates(({ id }) => (plansByState[id] = null));

/** For each of a state's variants, one for each quad. They are made when the state is first meshed. */
export function plansFor(state: number): QuadPlan[][] {
  return plansByState[state] ?? makePlans(state);
}

function makePlans(state: number): QuadPlan[][] {
  const plansOf = memoize((variant: Variant) => planVariant(state, variant));
  return (plansByState[state] = BAKED_STATES[state].variants.map(plansOf));
}
