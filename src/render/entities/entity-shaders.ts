// What a shader needs in order to draw the geometries of `EntityDraws`.
import { byName } from '../graph/pass';
import corner from './entity-corner.glsl?raw';
import { FLOAT_TABLE_WIDTH } from './float-table';
import { ENTITY_LOOK, ENTITY_PLACEMENT, ENTITY_QUAD, QUADS_PER_SLOT } from './records';

export const ENTITY_LIBRARY = {
  'entity-corner.glsl': corner,
  'generated/entity-records': [ENTITY_QUAD, ENTITY_LOOK, ENTITY_PLACEMENT].map(({ glsl }) => glsl).join('\n'),
};
export const ENTITY_CONSTANTS = { FLOAT_TABLE_WIDTH, QUADS_PER_SLOT };
export const ENTITY_TEXTURES = byName('entityModels', 'entityFrame', 'entitySkins');
