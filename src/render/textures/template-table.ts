import { BAKED_STATES } from '../../blocks/baked-states';
import { Fluid } from '../../blocks/definition';
import { FLUID, IS_FLUID_BLOCK } from '../../blocks/state-tables';
import { defineBitLayout, writeField } from '../../core/bit-layout';
import type { Gpu } from '../../gl/context';
import { createTexture, type Texture } from '../../gl/texture';
import { TEMPLATES } from '../../meshing/templates';
import { textureLayer } from './block-textures';

/** How shaders move and light a surface. `carried` is whatever travels with the camera. */
export const Material = { solid: 0, leaves: 1, plant: 2, water: 3, lava: 4, carried: 5 } as const;

/** One corner of a template. Each repeats its quad's fields, so that a vertex needs a single fetch. */
export const TEMPLATE_CORNER = defineBitLayout(
  { x: 16, y: 16 },
  { z: 16, state: 16 },
  { u: 10, v: 10, textureLayer: 12 },
  { normalX: 6, normalY: 6, normalZ: 6, tint: 2, material: 3, heightAboveRoot: 2 },
);

/** How the fields above hold fractions: `(value + ORIGIN) * STEPS`. */
export const TEMPLATE_SCALES = {
  TEMPLATE_POSITION_ORIGIN: 2,
  TEMPLATE_POSITION_STEPS: 8192,
  TEMPLATE_UV_STEPS: 512,
  TEMPLATE_NORMAL_STEPS: 31,
  TEMPLATE_TABLE_WIDTH: 1024,
};

function materialOf(state: number): number {
  if (IS_FLUID_BLOCK[state]) return FLUID[state] === Fluid.water ? Material.water : Material.lava;
  const { sway = 'none' } = BAKED_STATES[state].model;
  return sway === 'none' ? Material.solid : Material[sway];
}

export function createTemplateTable(gpu: Gpu): Texture {
  const { TEMPLATE_POSITION_ORIGIN, TEMPLATE_POSITION_STEPS, TEMPLATE_UV_STEPS, TEMPLATE_NORMAL_STEPS } =
    TEMPLATE_SCALES;
  const width = TEMPLATE_SCALES.TEMPLATE_TABLE_WIDTH;
  const height = Math.ceil((TEMPLATES.length * 4) / width);
  const words = new Uint32Array(width * height * 4);

  TEMPLATES.forEach(({ corners, normal, texture, tint, state }, template) => {
    const [normalX, normalY, normalZ] = normal.map((value) => (value + 1) * TEMPLATE_NORMAL_STEPS);
    const { heightAboveRoot = 0 } = BAKED_STATES[state].model;
    const shared = {
      state,
      textureLayer: textureLayer(texture),
      normalX,
      normalY,
      normalZ,
      tint,
      material: materialOf(state),
      heightAboveRoot,
    };
    corners.forEach(({ position, uv }, corner) => {
      const [x, y, z] = position.map((value) => (value + TEMPLATE_POSITION_ORIGIN) * TEMPLATE_POSITION_STEPS);
      const fields = { ...shared, x, y, z, u: uv[0] * TEMPLATE_UV_STEPS, v: uv[1] * TEMPLATE_UV_STEPS };
      for (const name of Object.keys(fields) as (keyof typeof fields)[]) {
        writeField(words, (template * 4 + corner) * 4, TEMPLATE_CORNER[name], Math.round(fields[name]));
      }
    });
  });

  const { gl } = gpu;
  const texture = createTexture(gpu, width, height, { format: 'RGBA32UI' });
  gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, height, gl.RGBA_INTEGER, gl.UNSIGNED_INT, words);
  return texture;
}
