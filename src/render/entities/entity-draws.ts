import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../../core/coordinates';
import type { Texture } from '../gl/texture';
import { UNBLENDED_SHARE } from '../frame/shadow-placement';
import { LIVE_LAYERS, type ShadowProjection, SPARE_LAYER } from '../frame/shadow-projection';
import type { Geometry } from '../graph/pass';
import type { Gpu } from '../gl/context';
import type { Frustum } from '../terrain/frustum';
import type { TextureLayers } from '../textures/texture-layers';
import type { Scene } from '../scene';
import { INDEX_BYTES, INDICES_PER_QUAD, quadVertexArray } from '../terrain/quad-indices';
import { DrawnEntity } from './drawn-entity';
import type { EntityInstance } from './entity-instance';
import { FloatTable } from './float-table';
import { ModelStore, QuadGroup } from './model-store';
import { ENTITY_QUAD, QUADS_PER_SLOT, SLOT_FLOATS } from './records';

const SLOT_TEXELS = (QUADS_PER_SLOT * ENTITY_QUAD.length) / 4;
/** A kept shadow layer leaves out an entity that is smaller than this many of its texels. */
const LEAST_KEPT_TEXELS = 8;
/** Nor is one redrawn for an entity that is smaller than this, unless that moves by more than a texel in a frame. */
const LEAST_LIVE_TEXELS = 30;
/** A kept layer may lie this much to one side of the eye, as a share of its radius. */
const KEPT_DRIFT = 0.25;
/** More than a shadow lookup strays from its point. */
const FILTER_BLOCKS = 2;

/** The slots that one pass draws, and the entities that they are for. */
class Run {
  readonly entities: DrawnEntity[] = [];
  count = 0;
  /** Slots: from `start` to `split` those with blocks' textures, and from there to `end` the skinned. */
  start = 0;
  split = 0;
  end = 0;

  constructor(readonly group: number) {}

  add(entity: DrawnEntity): void {
    const { groupStarts } = entity.stored;
    if (groupStarts[this.group + 2] > groupStarts[this.group]) this.entities[this.count++] = entity;
  }

  finish(order: ((a: DrawnEntity, b: DrawnEntity) => number) | null, sceneSize: number): void {
    const { entities, count } = this;
    // Past `count` lie earlier frames' entities, which must not be held for ever. But cutting the list in every frame
    // would make garbage as it grew again, so that is left until it must be sorted or the scene has shrunk.
    if (entities.length > (order ? count : sceneSize)) entities.length = count;
    if (order && count > 1) entities.sort(order);
  }
}

/** What a shader pack needs: its own choice of casters, and a draw for each pair of ids, since those are uniforms. */
export interface PackEntityRules {
  casts(instance: EntityInstance): boolean;
  entityIdOf(instance: EntityInstance): number;
  itemIdOf(instance: EntityInstance): number;
  /** Gives them to the program that is about to draw. */
  useIds(entityId: number, itemId: number): void;
}

const byIds = (a: DrawnEntity, b: DrawnEntity): number => a.entityId - b.entityId || a.itemId - b.itemId;

const farthestFirst = (a: DrawnEntity, b: DrawnEntity): number =>
  vec3.squaredLength(b.offset) - vec3.squaredLength(a.offset);

/**
 * Draws a scene's entities. Each frame it writes a record for each, and a list of slots for each pass. A pass is then
 * one draw, whose vertex shader finds its slot by `gl_VertexID` and poses that corner. See `records.ts`.
 */
export class EntityDraws {
  readonly textures: Record<'entityModels' | 'entityFrame' | 'entitySkins', Texture>;
  readonly geometries: Record<string, Geometry> = {};
  readonly models: ModelStore;
  readonly table: FloatTable;
  private readonly solid = new Run(QuadGroup.solid);
  private readonly translucent = new Run(QuadGroup.translucent);
  private readonly casters = Array.from({ length: SPARE_LAYER + 1 }, () => new Run(QuadGroup.solid));
  private readonly runs = [this.solid, this.translucent, ...this.casters];
  private pack: PackEntityRules | null = null;

  constructor(private readonly parts: { gpu: Gpu; store: { layers: TextureLayers }; frustum: Frustum }) {
    this.models = new ModelStore(parts.gpu, parts.store.layers);
    this.table = new FloatTable(parts.gpu);
    const { table, skins } = this.models;
    this.textures = { entityModels: table.texture, entityFrame: this.table.texture, entitySkins: skins.texture };
    this.addGeometries('entities', () => this.solid);
    this.addGeometries('translucentEntities', () => this.translucent);
    this.addGeometries('entityCasters', (layer) => this.casters[layer]);
  }

  /** Call before the blocks' textures are painted, since a new model may need more of them. */
  storeModels({ entities }: Scene): void {
    for (const { model } of entities) this.models.use(model);
    // Earlier frames' entities would keep those models alive.
    if (this.models.update()) for (const { entities } of this.runs) entities.length = 0;
  }

  /**
   * A built-in pipeline gives its shadow layers, to choose casters for. A shader pack has one layer, in which the first
   * person's body casts too, and draws the skinned quads apart from the others.
   */
  update(scene: Scene, viewDistance: number, pipeline: ShadowProjection | PackEntityRules): void {
    const shadows = 'layers' in pipeline ? pipeline : null;
    const pack = (this.pack = 'layers' in pipeline ? null : pipeline);
    const { models, runs } = this;
    const eye = scene.camera.position;
    const centre = scene.focus ?? eye;
    const range = (viewDistance + 1) * 16;
    for (const run of runs) run.count = 0;
    if (shadows) shadows.changingLayers = 0;

    for (const instance of scene.entities) {
      const { position } = instance;
      const isFar = Math.abs(position[0] - centre[0]) > range || Math.abs(position[2] - centre[2]) > range;
      if (instance.isHidden || isFar || (instance.isFirstPerson && shadows)) {
        instance.drawn = null;
        continue;
      }
      const stored = models.get(instance.model);
      const last = instance.drawn as DrawnEntity | null;
      const entity = last?.stored === stored ? last : (instance.drawn = new DrawnEntity(instance, stored));
      entity.update(eye);
      const { offset } = entity;
      if (!instance.isFirstPerson && this.parts.frustum.mayContain(offset[0], offset[1], offset[2], entity.radius)) {
        this.solid.add(entity);
        this.translucent.add(entity);
      }
      if (shadows && shadows.layers.length > 0) this.addCaster(entity, shadows, scene.isStill);
      if (!pack) continue;
      entity.entityId = pack.entityIdOf(instance);
      entity.itemId = pack.itemIdOf(instance);
      if (pack.casts(instance)) this.casters[0].add(entity);
    }

    for (const run of runs) run.finish(run === this.translucent ? farthestFirst : pack && byIds, scene.entities.size);
    this.write(eye, pack !== null);
  }

  private addCaster(entity: DrawnEntity, shadows: ShadowProjection, isStill: boolean): void {
    const { layers, drawnLayers } = shadows;
    const { right, up, centre, lightTravel } = layers[0];
    const { instance, offset, radius } = entity;
    let alongRight = 0;
    let alongUp = 0;
    for (let axis = 0; axis < 3; axis++) {
      alongRight += (instance.position[axis] - centre[axis]) * right[axis];
      alongUp += (instance.position[axis] - centre[axis]) * up[axis];
    }
    const fromCentre = Math.max(Math.abs(alongRight), Math.abs(alongUp));
    const size = entity.stored.size * instance.scale;
    const mayBeSeen = this.parts.frustum.mayContain(offset[0], offset[1], offset[2], radius + 1, lightTravel);

    for (let layer = 0; layer < layers.length; layer++) {
      const isLive = layer < LIVE_LAYERS || isStill;
      if (fromCentre - radius > layers[layer].radius * (isLive ? 1 : 1 + KEPT_DRIFT)) continue;
      const finer = layer > 0 ? layers[Math.min(layer, LIVE_LAYERS) - 1].radius * UNBLENDED_SHARE : 0;
      const isNeeded = mayBeSeen && fromCentre + radius + FILTER_BLOCKS > finer;
      if (isLive ? !isNeeded : size < layers[layer].texel * LEAST_KEPT_TEXELS) continue;
      // In a kept layer its shadow would move in steps, and it would walk into the one that it left behind.
      const { texel } = layers[layer];
      const showsSteps = size >= texel * LEAST_LIVE_TEXELS ? entity.isMoving : entity.stride > texel;
      if (!isLive && isNeeded && showsSteps) shadows.changingLayers |= 1 << layer;
      if ((drawnLayers >> layer) & 1) this.casters[layer].add(entity);
      if (layer === layers.length - 1 && drawnLayers >> SPARE_LAYER) this.casters[SPARE_LAYER].add(entity);
    }
  }

  private write(eye: Vec3, splits: boolean): void {
    const { table, runs } = this;
    let slotCount = 0;
    for (const run of runs) {
      run.start = slotCount;
      for (let index = 0; index < run.count; index++) {
        const { groupStarts } = run.entities[index].stored;
        slotCount += (groupStarts[run.group + 2] - groupStarts[run.group]) / SLOT_TEXELS;
      }
    }
    table.length = 0;
    table.add(Math.ceil((slotCount * SLOT_FLOATS) / 4) * 4);
    for (const run of runs) {
      for (let index = 0; index < run.count; index++) run.entities[index].write(table, eye);
      run.split = this.writeSlots(run, run.start, run.group, run.group + (splits ? 1 : 2));
      run.end = splits ? this.writeSlots(run, run.split, run.group + 1, run.group + 2) : run.split;
    }
    table.upload();
  }

  /** Returns the slot after the last. */
  private writeSlots({ entities, count }: Run, firstSlot: number, firstGroup: number, endGroup: number): number {
    const { floats } = this.table;
    let at = firstSlot * SLOT_FLOATS;
    for (let index = 0; index < count; index++) {
      const { record, stored } = entities[index];
      const end = stored.groupStarts[endGroup];
      for (let quad = stored.groupStarts[firstGroup]; quad < end; quad += SLOT_TEXELS) {
        floats[at++] = record;
        floats[at++] = quad;
      }
    }
    return at / SLOT_FLOATS;
  }

  private addGeometries(name: string, runFor: (layer: number) => Run): void {
    const slots = (from: 'start' | 'split', to: 'split' | 'end'): Geometry => ({
      isEmpty: (layer) => runFor(layer)[from] === runFor(layer)[to],
      draw: (layer) => {
        const run = runFor(layer);
        if (this.pack) return this.drawByIds(this.pack, run, run[from], run.group + Number(from === 'split'));
        this.drawSlots(run[from], run[to]);
        return 1;
      },
    });
    this.geometries[name] = slots('start', 'split');
    this.geometries[`${name}Skinned`] = slots('split', 'end');
  }

  /** Draws one `QuadGroup` of a run, and returns the number of draws. Neighbours with the same ids share one. */
  private drawByIds(pack: PackEntityRules, { entities, count }: Run, firstSlot: number, group: number): number {
    let draws = 0;
    for (let index = 0, first = firstSlot, end = first; index < count; index++) {
      const entity = entities[index];
      end += (entity.stored.groupStarts[group + 1] - entity.stored.groupStarts[group]) / SLOT_TEXELS;
      if (end === first || (index + 1 < count && byIds(entity, entities[index + 1]) === 0)) continue;
      pack.useIds(entity.entityId, entity.itemId);
      this.drawSlots(first, end);
      first = end;
      draws++;
    }
    return draws;
  }

  private drawSlots(first: number, end: number): void {
    const { gpu } = this.parts;
    const { gl } = gpu;
    const indices = QUADS_PER_SLOT * INDICES_PER_QUAD;
    gpu.state.bindVertexArray(quadVertexArray(gpu, 2 ** Math.ceil(Math.log2(end * QUADS_PER_SLOT))));
    gl.drawElements(gl.TRIANGLES, (end - first) * indices, gl.UNSIGNED_INT, first * indices * INDEX_BYTES);
  }
}
