import type { BakedQuad } from '../../blocks/bake';
import { BAKED_STATES } from '../../blocks/baked-states';
import { Fluid } from '../../blocks/definition';
import { FLUID, FLUID_LEVEL, IS_FLUID_BLOCK } from '../../blocks/state-tables';
import { type BitField, defineBitLayout, writeField } from '../../core/bit-layout';
import type { Gpu } from '../../gl/context';
import { createTexture, type Texture } from '../../gl/texture';
import { FIRST_TEMPLATE } from '../../meshing/template-numbers';
import { textureLayer } from './block-textures';

/** How shaders move and light a surface. `carried` is whatever travels with the camera. */
export const Material = { solid: 0, leaves: 1, plant: 2, water: 3, lava: 4, carried: 5 } as const;

/** One corner of a template. Each repeats its quad's fields, so that a vertex needs a single fetch. */
export const TEMPLATE_CORNER = defineBitLayout(
  { x: 16, y: 16 },
  { z: 16, state: 16 },
  { u: 10, v: 10, textureLayer: 12 },
  { normalX: 6, normalY: 6, normalZ: 6, tint: 2, material: 3, heightAboveRoot: 2, flows: 1 },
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

const CORNER_WORDS = 4;
const TEMPLATE_WORDS = CORNER_WORDS * 4;

/** The fields of a template that come from its shape alone. */
function packShape({ corners, normal, tint }: BakedQuad): Uint32Array {
  const { TEMPLATE_POSITION_ORIGIN, TEMPLATE_POSITION_STEPS, TEMPLATE_UV_STEPS, TEMPLATE_NORMAL_STEPS } =
    TEMPLATE_SCALES;
  const { x, y, z, u, v, normalX, normalY, normalZ } = TEMPLATE_CORNER;
  const words = new Uint32Array(TEMPLATE_WORDS);
  corners.forEach(({ position, uv }, corner) => {
    const write = (field: BitField, value: number): void =>
      writeField(words, corner * CORNER_WORDS, field, Math.round(value));
    [x, y, z].forEach((field, axis) =>
      write(field, (position[axis] + TEMPLATE_POSITION_ORIGIN) * TEMPLATE_POSITION_STEPS),
    );
    [normalX, normalY, normalZ].forEach((field, axis) => write(field, (normal[axis] + 1) * TEMPLATE_NORMAL_STEPS));
    [u, v].forEach((field, axis) => write(field, uv[axis] * TEMPLATE_UV_STEPS));
    write(TEMPLATE_CORNER.tint, tint);
  });
  return words;
}

/** Most of the templates repeat another's shape in a new material, so each shape is packed once. */
function packTemplates(words: Uint32Array): void {
  const shapes = new Map<BakedQuad['corners'], Uint32Array>();
  const shared = new Uint32Array(CORNER_WORDS);
  BAKED_STATES.forEach(({ quads, model }, state) => {
    writeField(shared, 0, TEMPLATE_CORNER.state, state);
    writeField(shared, 0, TEMPLATE_CORNER.material, materialOf(state));
    writeField(shared, 0, TEMPLATE_CORNER.heightAboveRoot, model.heightAboveRoot ?? 0);
    writeField(shared, 0, TEMPLATE_CORNER.flows, Number(FLUID_LEVEL[state] > 0));
    let at = FIRST_TEMPLATE[state] * TEMPLATE_WORDS;
    for (const quad of quads) {
      let shape = shapes.get(quad.corners);
      if (!shape) shapes.set(quad.corners, (shape = packShape(quad)));
      writeField(shared, 0, TEMPLATE_CORNER.textureLayer, textureLayer(quad.texture));
      for (let word = 0; word < TEMPLATE_WORDS; word++) words[at++] = shape[word] | shared[word % CORNER_WORDS];
    }
  });
}

export function createTemplateTable(gpu: Gpu): Texture {
  const width = TEMPLATE_SCALES.TEMPLATE_TABLE_WIDTH;
  const height = Math.ceil((FIRST_TEMPLATE[BAKED_STATES.length] * 4) / width);
  const words = new Uint32Array(width * height * CORNER_WORDS);
  packTemplates(words);

  const { gl } = gpu;
  const texture = createTexture(gpu, width, height, { format: 'RGBA32UI' });
  gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, height, gl.RGBA_INTEGER, gl.UNSIGNED_INT, words);
  return texture;
}
