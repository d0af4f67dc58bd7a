// What shaders may include and use. Layouts and constants that TypeScript owns are generated from it.
import { Fluid } from '../../engine/blocks/definition';
import { bitLayoutToGlsl } from '../../core/bit-layout';
import { FACE_NORMALS, FACE_RIGHT, FACE_UP } from '../../core/faces';
import type { Defines } from '../gl/shader-source';
import { uniformBlockToGlsl } from '../gl/uniform-block';
import { FAR_HEIGHT_ORIGIN, FAR_RECORD } from '../../engine/meshing/far/far-record';
import { FarLight } from '../../engine/world/far-stack';
import { FLUID_HEIGHTS, QUAD_RECORD } from '../../engine/meshing/quad-record';
import { PADDED_TINT_SAMPLES } from '../../protocol/host-messages';
import { MESH_ATTRIBUTES } from '../dynamic-mesh';
import { SHARE_STEPS, TILE_TABLE_WIDTH } from '../far/far-store';
import { CLIPMAP_TEXELS } from '../far/height-clipmap';
import { COVER_RADIUS } from '../far/near-cover';
import { FRAME_UNIFORMS, WORLD_PERIOD_BLOCKS } from '../frame/frame-uniforms';
import { UNBLENDED_SHARE } from '../frame/shadow-placement';
import { DISTORTION_GAIN } from '../frame/shadow-projection';
import { DETAIL_DISTANCES } from '../terrain/detail-distances';
import { ARENA_WIDTH } from '../terrain/quad-arenas';
import { GRID_COLUMNS, SLOT_RECORD, SLOT_TABLE_WIDTH } from '../terrain/terrain-store';
import { TEXEL_CODES } from '../textures/packed-texels';
import { Material, TEMPLATE_CORNER, TEMPLATE_SCALES } from '../textures/template-table';

/** Shaders include a file by its name alone. */
export function byFileName(files: Record<string, string>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(files).map(([path, source]) => [path.slice(path.lastIndexOf('/') + 1), source]),
  );
}

const files = import.meta.glob<string>(['./*.glsl', '../pipelines/passes/**/*.glsl', '!../**/*.{vert,frag}.glsl'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** What all pipelines share. Each adds the files in its own folder. */
export const SHADER_LIBRARY: Record<string, string> = {
  ...byFileName(files),
  'generated/frame': uniformBlockToGlsl('Frame', FRAME_UNIFORMS),
  'generated/layouts': [
    bitLayoutToGlsl('quad', QUAD_RECORD),
    bitLayoutToGlsl('corner', TEMPLATE_CORNER),
    bitLayoutToGlsl('slot', SLOT_RECORD),
  ].join('\n'),
  'generated/far-layout': [
    bitLayoutToGlsl('far', FAR_RECORD),
    ...Object.entries({ FACE_NORMALS, FACE_RIGHT, FACE_UP }).map(
      ([name, vectors]) => `const vec3 ${name}[6] = vec3[](${vectors.map((vector) => `vec3(${vector})`)});`,
    ),
  ].join('\n'),
  'generated/fluid-heights': `const float FLUID_HEIGHTS[16] = float[](${FLUID_HEIGHTS.map((height) => height.toFixed(7))});`,
  'generated/mesh-attributes': Object.entries(MESH_ATTRIBUTES)
    .map(([name, size], location) => `layout(location = ${location}) in vec${size} ${name};`)
    .join('\n'),
};

export function prefixed(prefix: string, values: Record<string, number>): Defines {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [`${prefix}_${name.replace(/[A-Z]/g, '_$&').toUpperCase()}`, value]),
  );
}

export const SHADER_CONSTANTS: Defines = {
  ...prefixed('MATERIAL', Material),
  ...prefixed('FAR_LIGHT', FarLight),
  ...prefixed('FLUID', Fluid),
  ...prefixed('TEXEL', TEXEL_CODES),
  ...DETAIL_DISTANCES,
  ...TEMPLATE_SCALES,
  ARENA_WIDTH,
  CLIPMAP_TEXELS,
  COVER_RADIUS,
  DISTORTION_GAIN,
  FAR_HEIGHT_ORIGIN,
  GRID_COLUMNS,
  PADDED_TINT_SAMPLES,
  SHARE_STEPS,
  SLOT_TABLE_WIDTH,
  TILE_TABLE_WIDTH,
  UNBLENDED_SHARE,
  WORLD_PERIOD_BLOCKS,
};
