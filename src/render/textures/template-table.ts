import type { BakedCorner, BakedQuad } from '../../engine/blocks/bake';
import { BAKED_STATES, type Variant } from '../../engine/blocks/baked-states';
import { Fluid, hasTag } from '../../engine/blocks/definition';
import type { Model } from '../../engine/blocks/model';
import { STATE_LIMIT, STATES } from '../../engine/blocks/state-registry';
import { FLUID, FLUID_LEVEL, IS_FLUID_BLOCK, IS_OPAQUE } from '../../engine/blocks/state-tables';
import { defineBitLayout, writeField } from '../../core/bit-layout';
import { Face, NO_FACE } from '../../core/faces';
import { InputError } from '../../core/input-error';
import { clamp } from '../../core/math';
import type { Gpu } from '../gl/context';
import { QUAD_RECORD, QuadGroup } from '../../engine/meshing/quad-record';
import type { TextureLayers } from './texture-layers';
import { WordTable } from './word-table';
import { SHOWROOM_FLOOR } from '../../engine/blocks/built-in';

/** How shaders move and light a surface. `carried` is whatever travels with the camera. */
export const Material = {
  solid: 0,
  leaves: 1,
  plant: 2,
  water: 3,
  lava: 4,
  carried: 5,
  oneSided: 6,
  showroomFloor: 7,
} as const;

/** One corner of a template. Each repeats its quad's fields, so that a vertex needs a single fetch. */
export const TEMPLATE_CORNER = defineBitLayout(
  { x: 16, y: 16 },
  { z: 16, state: 16 },
  { textureLayer: 16, u: 10, normalX: 6 },
  { v: 10, normalY: 6, normalZ: 6, tint: 2, material: 3, heightAboveRoot: 2, flows: 1 },
);

/** How the fields above hold fractions: `(value + ORIGIN) * STEPS`. */
export const TEMPLATE_SCALES = {
  TEMPLATE_POSITION_ORIGIN: 2,
  TEMPLATE_POSITION_STEPS: 8192,
  TEMPLATE_UV_STEPS: 512,
  TEMPLATE_NORMAL_STEPS: 31,
  TEMPLATE_TABLE_WIDTH: 1024,
};

export const TEMPLATE_LIMIT = 1 << QUAD_RECORD.template.bits;
const CORNER_WORDS = 4;
export const TEMPLATE_WORDS = 4 * CORNER_WORDS;
const POSITION_FIELDS = [TEMPLATE_CORNER.x, TEMPLATE_CORNER.y, TEMPLATE_CORNER.z];
const NORMAL_FIELDS = [TEMPLATE_CORNER.normalX, TEMPLATE_CORNER.normalY, TEMPLATE_CORNER.normalZ];

function materialOf(state: number, { sway = 'none', oneSided }: Partial<Model>): number {
  if (STATES[state].block === SHOWROOM_FLOOR) return Material.showroomFloor;
  if (IS_FLUID_BLOCK[state]) return FLUID[state] === Fluid.water ? Material.water : Material.lava;
  return sway !== 'none' ? Material[sway] : oneSided ? Material.oneSided : Material.solid;
}

/** For a quad that spans its whole cell along two axes, a number for where it lies along the third. Otherwise 0. */
export function planeOf({ corners, face, overhangs }: BakedQuad): number {
  if (face === NO_FACE || overhangs) return 0;
  const normal = face >> 1;
  const isOnRim = (place: number, axis: number): boolean => axis === normal || place === 0 || place === 1;
  const isWhole =
    corners.every(({ position }) => position.every(isOnRim)) &&
    new Set(corners.map(({ position }) => `${position}`)).size === 4;
  return isWhole ? 1 + Math.round(corners[0].position[normal] * TEMPLATE_SCALES.TEMPLATE_POSITION_STEPS) : 0;
}

/** Whether it shows its whole texture once, so that a longer quad can repeat that. */
function showsWholeTexture({ corners }: BakedQuad): boolean {
  const uvs = new Set(corners.map(({ uv }) => `${uv}`));
  return ['0,0', '0,1', '1,0', '1,1'].every((uv) => uvs.has(uv));
}

export function writeTemplate(
  table: WordTable,
  template: number,
  quad: BakedQuad,
  layer: number,
  state: number,
  model: Partial<Model> = {},
): void {
  const { TEMPLATE_POSITION_ORIGIN, TEMPLATE_POSITION_STEPS, TEMPLATE_UV_STEPS, TEMPLATE_NORMAL_STEPS } =
    TEMPLATE_SCALES;
  // Its four corners lie in one row.
  const start = table.open(template * 4);
  const { words } = table;
  for (let corner = 0, at = start; corner < 4; corner++, at += CORNER_WORDS) {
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

/** The blocks' quads, which records name. A state's are added when a mesh first shows it. */
export class TemplateTable extends WordTable {
  /** By template. */
  readonly quads: BakedQuad[] = [];
  /** By template: see `planeOf`. */
  readonly planes: number[] = [];
  /** By template: a number of its own if copies of it side by side can be drawn as one quad, and otherwise 0. */
  readonly tiles: number[] = [];
  /** By template, as a cutout: the `Face` of a whole side of leaves, `cutout` for a plant, or else `opaqueUnaligned`. */
  readonly cutoutGroups: number[] = [];
  /** By template: the one that casts its shadow from afar, or −1. Layers of snow then cast as the ground under them would. */
  readonly coarseCasters: number[] = [];
  /** By template: its `Material`. */
  readonly materials: number[] = [];
  private readonly firstTemplates = new Int32Array(STATE_LIMIT).fill(-1);
  /** By state, and then by quad. */
  private readonly extras = new Map<number, Map<BakedQuad, number>>();

  constructor(
    gpu: Gpu,
    private readonly layers: TextureLayers,
  ) {
    super(gpu, TEMPLATE_SCALES.TEMPLATE_TABLE_WIDTH);
  }

  /** No record may be left that names a template. */
  clear(): void {
    this.firstTemplates.fill(-1);
    this.extras.clear();
    for (const list of [this.quads, this.planes, this.tiles, this.cutoutGroups, this.coarseCasters, this.materials])
      list.length = 0;
  }

  firstOf(state: number): number {
    return this.firstTemplates[state] >= 0 ? this.firstTemplates[state] : this.addState(state);
  }

  /** For one of a fixed set of quads that some blocks of a state have besides its own, such as a pot's sherd. */
  extraOf(state: number, quad: BakedQuad): number {
    const known = this.extras.get(state) ?? new Map<BakedQuad, number>();
    const template = known.get(quad) ?? this.add(quad, state);
    this.extras.set(state, known.set(quad, template));
    return template;
  }

  private addState(state: number): number {
    const first = this.quads.length;
    for (const { quads, drapes, model } of new Set<Variant>(BAKED_STATES[state].variants))
      for (const quad of [...quads, ...drapes]) this.add(quad, state, model);
    if (hasTag(STATES[state].block, 'ground_cover') && !IS_OPAQUE[state]) this.addFloor(state, first);
    return (this.firstTemplates[state] = first);
  }

  /** Has a state's templates, which are the last, cast from afar as one quad on the floor of their cell. */
  private addFloor(state: number, first: number): void {
    const { quads, planes, coarseCasters } = this;
    const floor = quads.length;
    const isTop = (template: number): boolean => quads[template].face === Face.up && planes[template] > 0;
    const top = quads.find((_, template) => template >= first && isTop(template));
    if (!top) return;
    for (let template = first; template < floor; template++) coarseCasters[template] = isTop(template) ? floor : -1;
    const corners = top.corners.map(({ position: [x, , z], uv }): BakedCorner => ({ position: [x, 0, z], uv }));
    this.add({ ...top, corners }, state);
  }

  private add(quad: BakedQuad, state: number, model?: Model): number {
    const template = this.quads.length;
    if (template === TEMPLATE_LIMIT)
      throw new InputError(
        `The blocks here have more than ${TEMPLATE_LIMIT.toLocaleString('en')} different faces. Use a plainer resource pack.`,
      );
    this.quads.push(quad);
    const plane = IS_FLUID_BLOCK[state] ? 0 : planeOf(quad);
    const material = materialOf(state, model ?? {});
    const leafSide = material === Material.leaves && plane > 0 ? quad.face : QuadGroup.opaqueUnaligned;
    this.materials.push(material);
    this.planes.push(plane);
    this.coarseCasters.push(template);
    this.tiles.push(plane > 0 && showsWholeTexture(quad) ? template + 1 : 0);
    this.cutoutGroups.push(material === Material.plant ? QuadGroup.cutout : leafSide);
    writeTemplate(this, template, quad, this.layers.layerOf(quad.texture), state, model);
    return template;
  }
}
