import type { Picture } from '../../core/picture';
import type { CompiledModel, ModelQuad } from '../../engine/entities/model';
import type { Gpu } from '../gl/context';
import { writeRecord } from '../gl/float-record';
import type { TextureLayers } from '../textures/texture-layers';
import { ROW_FLOATS } from './float-table';
import { ModelTable } from './model-table';
import { ENTITY_QUAD, QUADS_PER_SLOT } from './records';
import { SkinAtlas } from './skin-atlas';

/** Models that no entity has are freed once they take more than these bytes, and more than this share of the rest's. */
export const IDLE_BYTES = 1e6;
const IDLE_SHARE = 0.5;
/** That is seen to whenever a model is added, and after this many frames. */
export const REVIEW_FRAMES = 300;

/** A model's quads are stored in groups, in this order. "Skinned" ones show its own pictures, and the rest blocks'. */
export const QuadGroup = { solid: 0, solidSkinned: 1, translucent: 2, translucentSkinned: 3 } as const;

/**
 * Where a model lies in the table, in texels, and all else that a frame needs to know of it. Models differ in shape, and
 * V8 makes an object of each fraction that it reads from objects of several shapes.
 */
export interface StoredModel {
  /** By `QuadGroup`, and then the end of the last. Each group is a whole number of slots. */
  groupStarts: number[];
  restPose: number;
  poseTexels: number;
  animations: Map<string, { start: number; steps: number; seconds: number; loops: boolean }>;
  /** Its model's, and the greater of that one's width and height. */
  radius: number;
  size: number;
  /** Of its rows and its pictures. */
  bytes: number;
  usedInFrame: number;
}

type PackedModel = Pick<StoredModel, 'groupStarts' | 'restPose' | 'animations'> & { floats: Float32Array };

function groupOf({ isTranslucent, texture }: ModelQuad): number {
  return (isTranslucent ? QuadGroup.translucent : QuadGroup.solid) + Number(typeof texture !== 'string');
}

function groupsOf(model: CompiledModel): ModelQuad[][] {
  const quads = model.quads();
  return Object.values(QuadGroup).map((group) => quads.filter((quad) => groupOf(quad) === group));
}

/** Quads of no size fill a group's last slot. */
function floatsOf(group: ModelQuad[]): number {
  return Math.ceil(group.length / QUADS_PER_SLOT) * QUADS_PER_SLOT * ENTITY_QUAD.length;
}

/** Each model starts a row of the table. */
function rowsOf(models: CompiledModel[]): number {
  return models.reduce((rows, model) => {
    let floats = model.restPose.length;
    for (const group of groupsOf(model)) floats += floatsOf(group);
    for (const { poses } of model.animations.values()) floats += poses.length;
    return rows + Math.ceil(floats / ROW_FLOATS);
  }, 0);
}

function picturesOf(models: CompiledModel[]): Set<Picture> {
  return new Set(
    models.flatMap((it) => it.quads().flatMap(({ texture }) => (typeof texture === 'string' ? [] : texture))),
  );
}

/** The models that are in use, on the GPU. */
export class ModelStore {
  readonly table: ModelTable;
  readonly skins: SkinAtlas;
  private readonly models = new Map<CompiledModel, StoredModel>();
  private readonly missing = new Set<CompiledModel>();
  private generation: number;
  private frame = 0;

  constructor(
    gpu: Gpu,
    private readonly layers: TextureLayers,
  ) {
    this.table = new ModelTable(gpu);
    this.skins = new SkinAtlas(gpu);
    this.generation = layers.generation;
  }

  /** Each frame, call this for each entity and then `update`. */
  use(model: CompiledModel): void {
    const stored = this.models.get(model);
    if (stored) stored.usedInFrame = this.frame;
    else this.missing.add(model);
  }

  /** Any model may move, and is then a new `StoredModel`. Returns whether any has been freed. */
  update(): boolean {
    const { models, missing, layers, table, skins } = this;
    const hasFreed = (missing.size > 0 || this.frame % REVIEW_FRAMES === 0) && this.freeIdle();
    const isCurrent = !hasFreed && this.generation === layers.generation;
    if (!isCurrent || missing.size > 0) {
      const [added, all] = [[...missing], [...models.keys(), ...missing]];
      const keepsSkins = isCurrent && skins.add(picturesOf(added));
      if (!keepsSkins) skins.refill(picturesOf(all));
      const keepsTable = keepsSkins && rowsOf(added) <= table.freeRows;
      if (!keepsTable) table.restart(rowsOf(all));
      for (const model of keepsTable ? added : all) models.set(model, this.store(model));
      missing.clear();
      this.generation = layers.generation;
    }
    this.frame++;
    return hasFreed;
  }

  get(model: CompiledModel): StoredModel {
    return this.models.get(model) as StoredModel;
  }

  /** What the table holds of a model, from its first group's start. */
  read(model: CompiledModel): Float32Array {
    return this.pack(model, 0).floats;
  }

  /** Returns whether it did. All the rest must then be stored again, so it waits until that is worth it. */
  private freeIdle(): boolean {
    const { models, frame } = this;
    let [idleBytes, usedBytes] = [0, 0];
    for (const { usedInFrame, bytes } of models.values()) {
      if (usedInFrame === frame) usedBytes += bytes;
      else idleBytes += bytes;
    }
    if (idleBytes <= Math.max(usedBytes * IDLE_SHARE, IDLE_BYTES)) return false;
    for (const [model, { usedInFrame }] of models) if (usedInFrame !== frame) models.delete(model);
    return true;
  }

  private store(model: CompiledModel): StoredModel {
    const { floats, groupStarts, restPose, animations } = this.pack(model, this.table.end);
    this.table.append(floats);
    const [poseTexels, size] = [model.restPose.length / 4, Math.max(...model.size)];
    const bytes = [...picturesOf([model])].reduce((sum, { texels }) => sum + texels.length, floats.byteLength);
    const usedInFrame = this.models.get(model)?.usedInFrame ?? this.frame;
    return { groupStarts, restPose, poseTexels, animations, radius: model.radius, size, bytes, usedInFrame };
  }

  private pack(model: CompiledModel, firstTexel: number): PackedModel {
    const floats = new Float32Array(rowsOf([model]) * ROW_FLOATS);
    let length = 0;
    const end = (): number => firstTexel + length / 4;
    const groupStarts = [end()];
    for (const quads of groupsOf(model)) {
      quads.forEach((quad, index) => this.writeQuad(floats, length + index * ENTITY_QUAD.length, quad));
      length += floatsOf(quads);
      groupStarts.push(end());
    }
    function addPoses(poses: Float32Array): number {
      floats.set(poses, length);
      length += poses.length;
      return end() - poses.length / 4;
    }
    const animations: StoredModel['animations'] = new Map();
    for (const [name, { poses, seconds, loops }] of model.animations)
      animations.set(name, { start: addPoses(poses), steps: poses.length / model.restPose.length - 1, seconds, loops });
    return { floats, groupStarts, restPose: addPoses(model.restPose), animations };
  }

  private writeQuad(floats: Float32Array, start: number, quad: ModelQuad): void {
    const { part, head = -1, corners, texture, tint, glow, isOneSided, isTranslucent } = quad;
    const tile = typeof texture === 'string' ? undefined : this.skins.tiles.get(texture);
    const uvs = corners.map(({ uv }) => [uv[0] * (tile?.width ?? 1), uv[1] * (tile?.height ?? 1)]);
    const positions = corners.map(({ position }) => position);
    const edge = (points: number[][], to: number): number[] => points[to].map((value, axis) => value - points[0][axis]);
    writeRecord(floats, start, ENTITY_QUAD, {
      corner: positions[0],
      right: edge(positions, 1),
      up: edge(positions, 3),
      uv: uvs[0],
      uvRight: edge(uvs, 1),
      uvUp: edge(uvs, 3),
      part,
      head,
      glow,
      isOneSided: Number(isOneSided || isTranslucent),
      isTinted: Number(tint > 0),
      textureLayer: typeof texture === 'string' ? this.layers.layerOf(texture) : -1,
      tile: tile ? [tile.left, tile.top, tile.side] : [0, 0, 1],
    });
  }
}
