import { COVERED_QUARTERS } from '../blocks/state-tables';
import { narrowShade, shadeFace, shadeFlat } from './corner-shading';
import { FACE_STRIDES, type PaddedSection } from './padded-section';
import { plansFor } from './quad-plans';
import type { QuadShade, QuadWriter } from './quad-writer';
import { FIRST_TEMPLATE } from './template-numbers';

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
  const plans = plansFor(state);
  for (let quad = 0; quad < plans.length; quad++) {
    const plan = plans[quad];
    let front = index;
    if (plan.onBoundary) {
      front += FACE_STRIDES[plan.face];
      const neighbour = padded.states[front];
      if ((COVERED_QUARTERS[neighbour] & plan.hiddenBy) === plan.hiddenBy) continue;
      if (neighbour >= plan.joinsFrom && neighbour <= plan.joinsTo) continue;
    }
    if (plan.flatLit) shadeFlat(padded.light[index], shade);
    else shadeFace(padded, front, plan.face, smooth, shade);
    if (plan.weights) narrowShade(shade, plan.weights);
    writer.add(plan.group, cell, FIRST_TEMPLATE[state] + quad, shade);
  }
}
