import { type BakedQuad, placeOnFace } from '../blocks/bake';
import { BAKED_STATES } from '../blocks/baked-states';
import { Layer } from '../blocks/definition';
import { quartersTouched } from '../blocks/quarters';
import { isSide } from '../blocks/sides';
import { LAYER } from '../blocks/state-tables';
import { STATES } from '../blocks/states';
import { NO_FACE } from '../core/faces';
import { QuadGroup } from './quad-record';

/** What the mesher needs to know of a template. */
export interface QuadPlan {
  face: number;
  group: number;
  onBoundary: boolean;
  flatLit: boolean;
  /** A neighbour that has all these bits in `COVERED_QUARTERS` hides it. */
  hiddenBy: number;
  /** So do neighbours with states from the first to the second of these. */
  joinsFrom: number;
  joinsTo: number;
  /** For a quad that covers part of its face: how much each corner takes from each of the face's corners. */
  weights: Uint8Array | null;
}

export function groupOf(state: number, face: number): number {
  if (LAYER[state] === Layer.opaque) return face === NO_FACE ? QuadGroup.opaqueUnaligned : face;
  return LAYER[state] === Layer.cutout ? QuadGroup.cutout : QuadGroup.translucent;
}

function cornerWeights({ corners, face }: BakedQuad): Uint8Array | null {
  const weights = corners.flatMap(({ position }) => {
    const [right, up] = placeOnFace(position, face).map((share) => Math.round(Math.min(Math.max(share, 0), 1) * 4));
    return [(4 - right) * (4 - up), right * (4 - up), right * up, (4 - right) * up];
  });
  return weights.every((weight, index) => weight === (index % 5 === 0 ? 16 : 0)) ? null : Uint8Array.from(weights);
}

function quartersBehind({ corners, face }: BakedQuad): number {
  const [a, b] = [corners[0].position, corners[2].position];
  const low = (axis: number): number => Math.min(a[axis], b[axis]);
  const high = (axis: number): number => Math.max(a[axis], b[axis]);
  return quartersTouched([low(0), low(1), low(2), high(0), high(1), high(2)], face) << ((face ^ 1) * 4);
}

/** The run of states round this one that belong to the same block and meet it with the same shape. */
function statesThatJoin(state: number, face: number): [number, number] {
  const { block } = STATES[state];
  if (!block.joinsOwnKind) return [1, 0];
  const matches = (other: number): boolean =>
    block.form === 'pane' && isSide(face)
      ? STATES[other]?.block === block
      : BAKED_STATES[other]?.model === BAKED_STATES[state].model;
  let [from, to] = [state, state];
  while (matches(from - 1)) from--;
  while (matches(to + 1)) to++;
  return [from, to];
}

function plan(state: number, quad: BakedQuad): QuadPlan {
  const { face, onBoundary } = quad;
  const flatLit = face === NO_FACE || BAKED_STATES[state].model.flatLit === true;
  const [joinsFrom, joinsTo] = statesThatJoin(state, face);
  return {
    face,
    group: groupOf(state, face),
    onBoundary,
    flatLit,
    hiddenBy: onBoundary ? quartersBehind(quad) : 0,
    joinsFrom,
    joinsTo,
    weights: flatLit ? null : cornerWeights(quad),
  };
}

const plansByState = new Array<QuadPlan[] | null>(STATES.length).fill(null);

/** One for each of a state's templates, made when the state is first met. */
export function plansFor(state: number): QuadPlan[] {
  return plansByState[state] ?? makePlans(state);
}

function makePlans(state: number): QuadPlan[] {
  return (plansByState[state] = BAKED_STATES[state].quads.map((quad) => plan(state, quad)));
}
