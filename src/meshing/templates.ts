// Every state's quads, numbered. A quad record names one of these, and the GPU holds the same table.
import type { BakedQuad } from '../blocks/bake';
import { BAKED_STATES } from '../blocks/baked-states';

export interface Template extends BakedQuad {
  state: number;
}

export const TEMPLATES: readonly Template[] = BAKED_STATES.flatMap(({ quads }, state) =>
  quads.map((quad) => ({ ...quad, state })),
);

/** A state's templates run from its entry to the next. */
export const FIRST_TEMPLATE = new Uint32Array(BAKED_STATES.length + 1);
BAKED_STATES.forEach(({ quads }, state) => (FIRST_TEMPLATE[state + 1] = FIRST_TEMPLATE[state] + quads.length));
