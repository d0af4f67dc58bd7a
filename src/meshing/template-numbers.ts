import { BAKED_STATES } from '../blocks/baked-states';

/** Every state's quads are numbered in one sequence. A state's templates run from its entry here to the next. */
export const FIRST_TEMPLATE = new Uint32Array(BAKED_STATES.length + 1);
BAKED_STATES.forEach(({ quadCount }, state) => (FIRST_TEMPLATE[state + 1] = FIRST_TEMPLATE[state] + quadCount));
