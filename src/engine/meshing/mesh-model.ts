import { COVERED_QUARTERS } from '../blocks/state-tables';
import { shadeFace, shadeFlat } from './corner-shading';
import { kernel } from './kernel';
import { Note, notes, states } from './padded-section';
import { plansFor } from './quad-plans';
import { writer } from './quad-writer';
import { variantAt } from './variants';

/** Adds the visible quads of any block that is not an opaque cube or a fluid. */
export function meshModel(index: number, cell: number, smooth: boolean, drapesTurf: boolean): void {
  const state = states[index];
  const plans = variantAt(plansFor(state), notes[Note.seed], cell);
  for (let quad = 0; quad < plans.length; quad++) {
    const plan = plans[quad];
    if (plan.hiderStride !== 0) {
      const neighbour = states[index + plan.hiderStride];
      if ((COVERED_QUARTERS[neighbour] & plan.hiddenBy) === plan.hiddenBy) continue;
      if (neighbour >= plan.joinsFrom && neighbour <= plan.joinsTo) continue;
    }
    const front = index + plan.frontStride;
    if (plan.flatLit) shadeFlat(front);
    else shadeFace(front, plan.face, smooth, plan.rights, plan.ups);
    const isDraped = drapesTurf && plan.drapeOffset !== 0 && kernel.isDraped(index, index + plan.hiderStride);
    writer.add(plan.group, cell, state, plan.template + (isDraped ? plan.drapeOffset : 0));
  }
}
