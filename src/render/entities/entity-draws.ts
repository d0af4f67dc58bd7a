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
import { FloatTable } from './float-table';
import { ModelStore, QuadGroup } from './model-store';
import { ENTITY_QUAD, QUADS_PER_SLOT, SLOT_FLOATS } from './records';

const SLOT_TEXELS = (QUADS_PER_SLOT * ENTITY_QUAD.length) / 4;
/** A kept shadow layer leaves out an entity that is smaller than this many of its texels. */
const LEAST_KEPT_TEXELS = 8;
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
}

const farthestFirst = (a: DrawnEntity, b: DrawnEntity): number =>
  vec3.squaredLength(b.offset) - vec3.squaredLength(a.offset);

/**
 * Draws a scene's entities. Each frame it writes a record for each, and a list of slots for each pass. A pass is then
 * one draw, whose vertex shader finds its slot by `gl_VertexID` and poses that corner. See `records.ts`.
 */
export class EntityDraws {
  readonly textures: Record<'entityModels' | 'entityFrame' | 'entitySkins', Texture>;
  readonly geometries: Record<string, Geometry> = {};
  private readonly models: ModelStore;
  private readonly table: FloatTable;
  private readonly solid = new Run(QuadGroup.solid);
  private readonly translucent = new Run(QuadGroup.translucent);
  private readonly casters = Array.from({ length: SPARE_LAYER + 1 }, () => new Run(QuadGroup.solid));
  private readonly runs = [this.solid, this.translucent, ...this.casters];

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
    this.models.update();
  }

  /**
   * `shadows` are the layers to choose casters for, or null for one layer that has them all, the first person's body
   * included. A pipeline that `splits` draws the skinned quads apart from the others.
   */
  update(scene: Scene, viewDistance: number, shadows: ShadowProjection | null, splits: boolean): void {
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
      if (!shadows) this.casters[0].add(entity);
      else if (shadows.layers.length > 0) this.addCaster(entity, shadows, scene.isStill);
    }

    // What has left the scene must not be held on to. But a list that was cut in every frame would make garbage as it grew again.
    for (const run of runs)
      if (run.entities.length > (run === this.translucent ? run.count : scene.entities.size))
        run.entities.length = run.count;
    if (this.translucent.count > 1) this.translucent.entities.sort(farthestFirst);
    this.write(eye, splits);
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
    const size = Math.max(instance.model.size[0], instance.model.size[1]) * instance.scale;
    const mayBeSeen = this.parts.frustum.mayContain(offset[0], offset[1], offset[2], radius + 1, lightTravel);

    for (let layer = 0; layer < layers.length; layer++) {
      const isLive = layer < LIVE_LAYERS || isStill;
      if (fromCentre - radius > layers[layer].radius * (isLive ? 1 : 1 + KEPT_DRIFT)) continue;
      const finer = layer > 0 ? layers[Math.min(layer, LIVE_LAYERS) - 1].radius * UNBLENDED_SHARE : 0;
      const isNeeded = mayBeSeen && fromCentre + radius + FILTER_BLOCKS > finer;
      if (isLive ? !isNeeded : size < layers[layer].texel * LEAST_KEPT_TEXELS) continue;
      // In a kept layer its shadow would move in steps, and it would walk into the one that it left behind.
      if (!isLive && isNeeded && entity.isMoving) shadows.changingLayers |= 1 << layer;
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
    const { gpu } = this.parts;
    const slots = (from: 'start' | 'split', to: 'split' | 'end'): Geometry => ({
      isEmpty: (layer) => runFor(layer)[from] === runFor(layer)[to],
      draw(layer) {
        const first = runFor(layer)[from] * QUADS_PER_SLOT;
        const end = runFor(layer)[to] * QUADS_PER_SLOT;
        gpu.state.bindVertexArray(quadVertexArray(gpu, 2 ** Math.ceil(Math.log2(end))));
        const { gl } = gpu;
        gl.drawElements(
          gl.TRIANGLES,
          (end - first) * INDICES_PER_QUAD,
          gl.UNSIGNED_INT,
          first * INDICES_PER_QUAD * INDEX_BYTES,
        );
        return 1;
      },
    });
    this.geometries[name] = slots('start', 'split');
    this.geometries[`${name}Skinned`] = slots('split', 'end');
  }
}
