import type { BakedQuad } from '../../blocks/bake';
import { BAKED_STATES } from '../../blocks/baked-states';
import { Fluid } from '../../blocks/definition';
import { FLUID, FLUID_LEVEL, IS_FLUID_BLOCK } from '../../blocks/state-tables';
import { withProperty } from '../../blocks/states';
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
const POSITION_FIELDS = [TEMPLATE_CORNER.x, TEMPLATE_CORNER.y, TEMPLATE_CORNER.z];
const NORMAL_FIELDS = [TEMPLATE_CORNER.normalX, TEMPLATE_CORNER.normalY, TEMPLATE_CORNER.normalZ];

/** Writes the fields that come from a quad's shape alone. */
function packShape({ corners, normal, tint }: BakedQuad, words: Uint32Array, start: number): void {
  const { TEMPLATE_POSITION_ORIGIN, TEMPLATE_POSITION_STEPS, TEMPLATE_UV_STEPS, TEMPLATE_NORMAL_STEPS } =
    TEMPLATE_SCALES;
  for (let corner = 0, at = start; corner < 4; corner++, at += CORNER_WORDS) {
    const { position, uv } = corners[corner];
    for (let axis = 0; axis < 3; axis++) {
      const place = (position[axis] + TEMPLATE_POSITION_ORIGIN) * TEMPLATE_POSITION_STEPS;
      writeField(words, at, POSITION_FIELDS[axis], Math.round(place));
      writeField(words, at, NORMAL_FIELDS[axis], Math.round((normal[axis] + 1) * TEMPLATE_NORMAL_STEPS));
    }
    writeField(words, at, TEMPLATE_CORNER.u, Math.round(uv[0] * TEMPLATE_UV_STEPS));
    writeField(words, at, TEMPLATE_CORNER.v, Math.round(uv[1] * TEMPLATE_UV_STEPS));
    writeField(words, at, TEMPLATE_CORNER.tint, tint);
  }
}

function fillField(words: Uint32Array, start: number, end: number, field: BitField, value: number): void {
  const kept = ~(((1 << field.bits) - 1) << field.shift);
  const shifted = value << field.shift;
  for (let at = start + field.word; at < end; at += CORNER_WORDS) words[at] = (words[at] & kept) | shifted;
}

/** Nearly all templates repeat an earlier one's shape, so they start as copies of it. */
function packTemplates(words: Uint32Array): void {
  const firstUses = new Map<BakedQuad['corners'], number>();
  for (let state = 0; state < BAKED_STATES.length; state++) {
    const { quads, model } = BAKED_STATES[state];
    const start = FIRST_TEMPLATE[state] * TEMPLATE_WORDS;
    const end = start + quads.length * TEMPLATE_WORDS;
    const dry = withProperty(state, 'waterlogged', 'false');
    if (dry !== state) {
      words.copyWithin(start, FIRST_TEMPLATE[dry] * TEMPLATE_WORDS, FIRST_TEMPLATE[dry + 1] * TEMPLATE_WORDS);
    } else {
      for (let index = 0, at = start; at < end; index++, at += TEMPLATE_WORDS) {
        const quad = quads[index];
        const first = firstUses.get(quad.corners);
        if (first === undefined) {
          packShape(quad, words, at);
          firstUses.set(quad.corners, at);
        } else words.copyWithin(at, first, first + TEMPLATE_WORDS);
        fillField(words, at, at + TEMPLATE_WORDS, TEMPLATE_CORNER.textureLayer, textureLayer(quad.texture));
      }
      fillField(words, start, end, TEMPLATE_CORNER.material, materialOf(state));
      fillField(words, start, end, TEMPLATE_CORNER.heightAboveRoot, model.heightAboveRoot ?? 0);
      fillField(words, start, end, TEMPLATE_CORNER.flows, Number(FLUID_LEVEL[state] > 0));
    }
    fillField(words, start, end, TEMPLATE_CORNER.state, state);
  }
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
