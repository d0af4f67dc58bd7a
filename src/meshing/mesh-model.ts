import { placeOnFace } from '../blocks/bake';
import { BAKED_STATES } from '../blocks/baked-states';
import { Layer } from '../blocks/definition';
import { COVERED_FACES, LAYER } from '../blocks/state-tables';
import { STATES } from '../blocks/states';
import { NO_FACE } from '../core/faces';
import { narrowShade, shadeFace, shadeFlat } from './corner-shading';
import { FACE_STRIDES, type PaddedSection } from './padded-section';
import { QuadGroup } from './quad-record';
import type { QuadShade, QuadWriter } from './quad-writer';
import { FIRST_TEMPLATE, type Template, TEMPLATES } from './templates';

/** What the mesher needs to know of a template. */
interface Plan {
  face: number;
  group: number;
  onBoundary: boolean;
  flatLit: boolean;
  /** Neighbours with states from the first to the second of these hide it. */
  joinsFrom: number;
  joinsTo: number;
  /** For a quad that covers part of its face: how much each corner takes from each of the face's corners. */
  weights: Uint8Array | null;
}

export function groupOf(state: number, face: number): number {
  if (LAYER[state] === Layer.opaque) return face === NO_FACE ? QuadGroup.opaqueUnaligned : face;
  return LAYER[state] === Layer.cutout ? QuadGroup.cutout : QuadGroup.translucent;
}

function cornerWeights({ corners, face }: Template): Uint8Array | null {
  const weights = corners.flatMap(({ position }) => {
    const [right, up] = placeOnFace(position, face).map((share) => Math.round(Math.min(Math.max(share, 0), 1) * 4));
    return [(4 - right) * (4 - up), right * (4 - up), right * up, (4 - right) * up];
  });
  return weights.every((weight, index) => weight === (index % 5 === 0 ? 16 : 0)) ? null : Uint8Array.from(weights);
}

/** The run of states round this one that belong to the same block and have the same shape. */
function statesThatJoin(state: number): [number, number] {
  if (!STATES[state].block.joinsOwnKind) return [1, 0];
  const matches = (other: number): boolean => BAKED_STATES[other]?.model === BAKED_STATES[state].model;
  let [from, to] = [state, state];
  while (matches(from - 1)) from--;
  while (matches(to + 1)) to++;
  return [from, to];
}

const PLANS = TEMPLATES.map((template): Plan => {
  const { state, face, onBoundary } = template;
  const flatLit = face === NO_FACE || BAKED_STATES[state].model.flatLit === true;
  const [joinsFrom, joinsTo] = statesThatJoin(state);
  return {
    face,
    group: groupOf(state, face),
    onBoundary,
    flatLit,
    joinsFrom,
    joinsTo,
    weights: flatLit ? null : cornerWeights(template),
  };
});

/** Adds the visible quads of any block that is not an opaque cube or a fluid. */
export function meshModel(
  padded: PaddedSection,
  index: number,
  cell: number,
  smooth: boolean,
  shade: QuadShade,
  writer: QuadWriter,
): void {
  const state = padded.states[index];
  for (let template = FIRST_TEMPLATE[state], end = FIRST_TEMPLATE[state + 1]; template < end; template++) {
    const plan = PLANS[template];
    let front = index;
    if (plan.onBoundary) {
      front += FACE_STRIDES[plan.face];
      const neighbour = padded.states[front];
      if ((COVERED_FACES[neighbour] >> (plan.face ^ 1)) & 1) continue;
      if (neighbour >= plan.joinsFrom && neighbour <= plan.joinsTo) continue;
    }
    if (plan.flatLit) shadeFlat(padded.light[index], shade);
    else shadeFace(padded, front, plan.face, smooth, shade);
    if (plan.weights) narrowShade(shade, plan.weights);
    writer.add(plan.group, cell, template, shade);
  }
}
