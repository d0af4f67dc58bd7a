import type { Picture } from '../../core/picture';
import type { CompiledModel, ModelQuad } from '../../engine/entities/model';
import type { Gpu } from '../gl/context';
import { writeRecord } from '../gl/float-record';
import type { TextureLayers } from '../textures/texture-layers';
import { FloatTable } from './float-table';
import { ENTITY_QUAD, QUADS_PER_SLOT } from './records';
import { SkinAtlas } from './skin-atlas';

/** A model is freed once it has gone unused for between this many frames and twice as many. */
export const IDLE_FRAMES = 300;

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
  isUsed: boolean;
}

function groupOf({ isTranslucent, texture }: ModelQuad): number {
  return (isTranslucent ? QuadGroup.translucent : QuadGroup.solid) + Number(typeof texture !== 'string');
}

function picturesOf(models: CompiledModel[]): Set<Picture> {
  return new Set(
    models.flatMap((it) => it.quads().flatMap(({ texture }) => (typeof texture === 'string' ? [] : texture))),
  );
}

/** The models that are in use, on the GPU. */
export class ModelStore {
  readonly table: FloatTable;
  readonly skins: SkinAtlas;
  private readonly models = new Map<CompiledModel, StoredModel>();
  private readonly missing = new Set<CompiledModel>();
  private generation: number;
  private frameCount = 0;

  constructor(
    gpu: Gpu,
    private readonly layers: TextureLayers,
  ) {
    this.table = new FloatTable(gpu);
    this.skins = new SkinAtlas(gpu);
    this.generation = layers.generation;
  }

  /** Each frame, call this for each entity and then `update`. */
  use(model: CompiledModel): void {
    const stored = this.models.get(model);
    if (stored) stored.isUsed = true;
    else this.missing.add(model);
  }

  /** Any model may move, and is then a new `StoredModel`. */
  update(): void {
    const { models, missing, layers } = this;
    const before = models.size;
    if (++this.frameCount % IDLE_FRAMES === 0) {
      for (const [model, stored] of models) {
        if (!stored.isUsed) models.delete(model);
        stored.isUsed = false;
      }
    }
    const isCurrent = models.size === before && this.generation === layers.generation;
    if (isCurrent && missing.size === 0) return;

    let added = [...missing];
    missing.clear();
    const wereIdle = [...models].flatMap(([model, { isUsed }]) => (isUsed ? [] : model));
    if (!isCurrent || !this.skins.add(picturesOf(added))) {
      added = [...models.keys(), ...added];
      this.generation = layers.generation;
      this.table.clear();
      this.skins.refill(picturesOf(added));
    }
    const start = this.table.length;
    for (const model of added) models.set(model, this.store(model));
    for (const model of wereIdle) this.get(model).isUsed = false;
    this.table.upload(start);
  }

  get(model: CompiledModel): StoredModel {
    return this.models.get(model) as StoredModel;
  }

  private store(model: CompiledModel): StoredModel {
    const { table } = this;
    const quads = model.quads();
    const groupStarts = [table.length / 4];
    for (const group of Object.values(QuadGroup)) {
      const members = quads.filter((quad) => groupOf(quad) === group);
      for (const quad of members) this.addQuad(quad);
      // Quads of no size fill the last slot.
      table.add(((QUADS_PER_SLOT - (members.length % QUADS_PER_SLOT)) % QUADS_PER_SLOT) * ENTITY_QUAD.length);
      groupStarts.push(table.length / 4);
    }
    const animations: StoredModel['animations'] = new Map();
    for (const [name, { poses, seconds, loops }] of model.animations) {
      const steps = poses.length / model.restPose.length - 1;
      animations.set(name, { start: table.append(poses) / 4, steps, seconds, loops });
    }
    const restPose = table.append(model.restPose) / 4;
    const [poseTexels, size] = [model.restPose.length / 4, Math.max(...model.size)];
    return { groupStarts, restPose, poseTexels, animations, radius: model.radius, size, isUsed: true };
  }

  private addQuad({ part, head = -1, corners, texture, tint, glow, isOneSided, isTranslucent }: ModelQuad): void {
    const tile = typeof texture === 'string' ? undefined : this.skins.tiles.get(texture);
    const uvs = corners.map(({ uv }) => [uv[0] * (tile?.width ?? 1), uv[1] * (tile?.height ?? 1)]);
    const positions = corners.map(({ position }) => position);
    const edge = (points: number[][], to: number): number[] => points[to].map((value, axis) => value - points[0][axis]);
    const start = this.table.add(ENTITY_QUAD.length);
    writeRecord(this.table.floats, start, ENTITY_QUAD, {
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
