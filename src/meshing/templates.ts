// Importing this bakes every state, which only the page needs. The mesher goes by `template-numbers.ts`.
import type { BakedQuad } from '../blocks/bake';
import { BAKED_STATES } from '../blocks/baked-states';

const templates: BakedQuad[] = [];
for (const { quads } of BAKED_STATES) templates.push(...quads);

/** Every state's quads, numbered. A quad record names one of these, and the GPU holds the same table. */
export const TEMPLATES: readonly BakedQuad[] = templates;
