import { expandShader } from '../../../../render/gl/shader-source';
import { DECORATION_LIBRARY } from '../../../../render/decorations/decoration-shaders';
import { ENTITY_CONSTANTS, ENTITY_LIBRARY } from '../../../../render/entities/entity-shaders';
import { prefixed, SHADER_CONSTANTS, SHADER_LIBRARY } from '../../../../render/shading/shader-library';
import { FAR_MATERIALS } from '../../describe/enums';
import type { PlanRequest } from '../../describe/plan';
import { FLOOR_QUADS } from '../showroom-floor';
import blocks from './blocks.glsl?raw';
import entity from './entity.glsl?raw';
import far from './far.glsl?raw';
import screen from './screen.glsl?raw';
import shared from './shared.glsl?raw';
import showroomFloor from './showroom-floor.glsl?raw';
import terrain from './terrain.glsl?raw';

/** What a prelude must know of a draw. A `plain` mesh has its own colours and texture coordinates. */
export const DrawKind = {
  usual: 0,
  cutout: 1,
  translucent: 2,
  hand: 3,
  outline: 4,
  plain: 5,
  showroomFloor: 6,
  decoration: 7,
  entity: 8,
  entityCaster: 9,
} as const;

const LIBRARY = {
  ...SHADER_LIBRARY,
  ...DECORATION_LIBRARY,
  ...ENTITY_LIBRARY,
  'shared.glsl': shared,
  'blocks.glsl': blocks,
  'showroom-floor.glsl': showroomFloor,
};
/** A pack moves leaves and water itself. */
const DEFINES = {
  ...SHADER_CONSTANTS,
  ...ENTITY_CONSTANTS,
  ...prefixed('DRAW', DrawKind),
  FAR_WATER_MATERIAL: FAR_MATERIALS.indexOf('WATER'),
  FLOOR_QUADS,
  IS_RIGID: false,
  WIND: false,
  WAVES: false,
};

function prelude(source: string): { vertexPrelude: string } {
  return { vertexPrelude: expandShader(source, LIBRARY, DEFINES) };
}

export const PRELUDES: PlanRequest['preludes'] = {
  screen: prelude(screen),
  terrain: prelude(terrain),
  entity: prelude(entity),
  // Its light needs no scaling: see far.glsl.
  far: { ...prelude(far), builtinValues: { gl_TextureMatrix: `mat4[8](${Array(8).fill('mat4(1)')})` } },
};
