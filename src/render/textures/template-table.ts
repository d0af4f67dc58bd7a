import type { BakedQuad } from '../../blocks/bake';
import { BAKED_STATES, type Variant } from '../../blocks/baked-states';
import { STAGE } from '../../blocks/catalog';
import { Fluid } from '../../blocks/definition';
import type { Model } from '../../blocks/model';
import { STATE_LIMIT, STATES } from '../../blocks/state-registry';
import { FLUID, FLUID_LEVEL, IS_FLUID_BLOCK } from '../../blocks/state-tables';
import { defineBitLayout, writeField } from '../../core/bit-layout';
import { InputError } from '../../core/input-error';
import { clamp } from '../../core/math';
import type { Gpu } from '../../gl/context';
import { createTexture, replaceTexture, type Texture } from '../../gl/texture';
import { QUAD_RECORD } from '../../meshing/quad-record';
import { RangeAllocator } from '../terrain/range-allocator';
import { textureLayer } from './texture-layers';

/** How shaders move and light a surface. `carried` is whatever travels with the camera. */
export const Material = {
  solid: 0,
  leaves: 1,
  plant: 2,
  water: 3,
  lava: 4,
  carried: 5,
  oneSided: 6,
  stage: 7,
} as const;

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

const TEMPLATE_LIMIT = 1 << QUAD_RECORD.template.bits;
const CORNER_WORDS = 4;
const TEMPLATE_WORDS = CORNER_WORDS * 4;
const TEMPLATES_PER_ROW = TEMPLATE_SCALES.TEMPLATE_TABLE_WIDTH / 4;
const ROW_WORDS = TEMPLATES_PER_ROW * TEMPLATE_WORDS;
const FIRST_ROWS = 16;
const POSITION_FIELDS = [TEMPLATE_CORNER.x, TEMPLATE_CORNER.y, TEMPLATE_CORNER.z];
const NORMAL_FIELDS = [TEMPLATE_CORNER.normalX, TEMPLATE_CORNER.normalY, TEMPLATE_CORNER.normalZ];

function materialOf(state: number, { sway = 'none', oneSided }: Partial<Model>): number {
  if (STATES[state].block === STAGE) return Material.stage;
  if (IS_FLUID_BLOCK[state]) return FLUID[state] === Fluid.water ? Material.water : Material.lava;
  return sway !== 'none' ? Material[sway] : oneSided ? Material.oneSided : Material.solid;
}

function pack(words: Uint32Array, template: number, quad: BakedQuad, state: number, model: Partial<Model>): void {
  const { TEMPLATE_POSITION_ORIGIN, TEMPLATE_POSITION_STEPS, TEMPLATE_UV_STEPS, TEMPLATE_NORMAL_STEPS } =
    TEMPLATE_SCALES;
  const layer = textureLayer(quad.texture);
  for (let corner = 0, at = template * TEMPLATE_WORDS; corner < 4; corner++, at += CORNER_WORDS) {
    const { position, uv } = quad.corners[corner];
    for (let axis = 0; axis < 3; axis++) {
      const place = (position[axis] + TEMPLATE_POSITION_ORIGIN) * TEMPLATE_POSITION_STEPS;
      writeField(words, at, POSITION_FIELDS[axis], clamp(Math.round(place), 0, 0xffff));
      writeField(words, at, NORMAL_FIELDS[axis], Math.round((quad.normal[axis] + 1) * TEMPLATE_NORMAL_STEPS));
    }
    writeField(words, at, TEMPLATE_CORNER.u, Math.round(clamp(uv[0], 0, 1) * TEMPLATE_UV_STEPS));
    writeField(words, at, TEMPLATE_CORNER.v, Math.round(clamp(uv[1], 0, 1) * TEMPLATE_UV_STEPS));
    writeField(words, at, TEMPLATE_CORNER.textureLayer, layer);
    writeField(words, at, TEMPLATE_CORNER.tint, quad.tint);
    writeField(words, at, TEMPLATE_CORNER.state, state);
    writeField(words, at, TEMPLATE_CORNER.material, materialOf(state, model));
    writeField(words, at, TEMPLATE_CORNER.heightAboveRoot, model.heightAboveRoot ?? 0);
    writeField(words, at, TEMPLATE_CORNER.flows, Number(FLUID_LEVEL[state] > 0));
  }
}

/** The quads that records name, on the GPU. A state's are added when a mesh first shows it. */
export class TemplateTable {
  readonly texture: Texture;
  /** By template. */
  readonly quads: BakedQuad[] = [];
  private readonly firstTemplates = new Int32Array(STATE_LIMIT).fill(-1);
  private allocator = new RangeAllocator(TEMPLATE_LIMIT);
  private words = new Uint32Array(FIRST_ROWS * ROW_WORDS);
  private staleRows = { from: Infinity, to: 0 };

  constructor(private readonly gpu: Gpu) {
    this.texture = createTexture(gpu, TEMPLATE_SCALES.TEMPLATE_TABLE_WIDTH, FIRST_ROWS, { format: 'RGBA32UI' });
  }

  /** No record may be left that names a template. */
  clear(): void {
    this.firstTemplates.fill(-1);
    this.allocator = new RangeAllocator(TEMPLATE_LIMIT);
  }

  firstOf(state: number): number {
    return this.firstTemplates[state] >= 0 ? this.firstTemplates[state] : this.addState(state);
  }

  /** Quads for one block alone. Returns the first one's template, or −1 if half the table is full: states come first. */
  lend(state: number, quads: BakedQuad[]): number {
    const first = this.allocator.allocate(quads.length);
    if (first >= 0 && first < TEMPLATE_LIMIT / 2) {
      this.write(first, quads, state, {});
      return first;
    }
    if (first >= 0) this.takeBack(first, quads.length);
    return -1;
  }

  takeBack(first: number, count: number): void {
    this.allocator.release(first, count);
  }

  /** Call before drawing. */
  upload(): void {
    const { gl, state } = this.gpu;
    const { texture, words, staleRows } = this;
    if (staleRows.to === 0) return;
    if (texture.height * ROW_WORDS < words.length) {
      replaceTexture(this.gpu, texture, texture.width, words.length / ROW_WORDS, { format: 'RGBA32UI' });
      Object.assign(staleRows, { from: 0, to: texture.height });
    }
    const { from, to } = staleRows;
    state.bindForUpload(texture);
    const rows = words.subarray(from * ROW_WORDS);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, from, texture.width, to - from, gl.RGBA_INTEGER, gl.UNSIGNED_INT, rows);
    this.staleRows = { from: Infinity, to: 0 };
  }

  private addState(state: number): number {
    const variants = [...new Set<Variant>(BAKED_STATES[state].variants)];
    const first = this.allocator.allocate(variants.reduce((count, { quads }) => count + quads.length, 0));
    if (first < 0)
      throw new InputError(
        `The blocks here have more than ${TEMPLATE_LIMIT.toLocaleString('en')} different faces. Use a plainer resource pack.`,
      );
    for (const { firstTemplate, quads, model } of variants) this.write(first + firstTemplate, quads, state, model);
    return (this.firstTemplates[state] = first);
  }

  private write(first: number, quads: BakedQuad[], state: number, model: Partial<Model>): void {
    const end = first + quads.length;
    while (end * TEMPLATE_WORDS > this.words.length) {
      const larger = new Uint32Array(this.words.length * 2);
      larger.set(this.words);
      this.words = larger;
    }
    quads.forEach((quad, index) => pack(this.words, first + index, (this.quads[first + index] = quad), state, model));
    this.staleRows.from = Math.min(this.staleRows.from, Math.floor(first / TEMPLATES_PER_ROW));
    this.staleRows.to = Math.max(this.staleRows.to, Math.ceil(end / TEMPLATES_PER_ROW));
  }
}
