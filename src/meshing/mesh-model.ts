import { COVERED_QUARTERS } from '../blocks/state-tables';
import { narrowShade, shadeFace, shadeFlat } from './corner-shading';
import type { PaddedSection } from './padded-section';
import { plansFor, variantAt } from './quad-plans';
import type { QuadShade, QuadWriter } from './quad-writer';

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
  const plans = variantAt(plansFor(state), padded.seed, cell);
  for (let quad = 0; quad < plans.length; quad++) {
    const plan = plans[quad];
    if (plan.hiderStride !== 0) {
      const neighbour = padded.states[index + plan.hiderStride];
      if ((COVERED_QUARTERS[neighbour] & plan.hiddenBy) === plan.hiddenBy) continue;
      if (neighbour >= plan.joinsFrom && neighbour <= plan.joinsTo) continue;
    }
    const front = index + plan.frontStride;
    if (plan.flatLit) shadeFlat(padded.light[front], shade);
    else shadeFace(padded, front, plan.face, smooth, shade);
    if (plan.weights) narrowShade(shade, plan.weights);
    writer.add(plan.group, cell, state, plan.template, shade);
  }
}
