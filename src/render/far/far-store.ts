import { farQuad } from '../../engine/blocks/far-look';
import { readField, writeField } from '../../core/bit-layout';
import type { Vec3 } from '../../core/coordinates';
import type { Gpu } from '../gl/context';
import { createTexture, type Texture } from '../gl/texture';
import {
  FAR_GROUP_COUNT,
  FAR_RECORD,
  FAR_RECORD_WORDS,
  type FarMesh,
  materialAt,
} from '../../engine/meshing/far/far-record';
import { childrenOf, parentOf, type Tile, tileBlocks, tileKey } from '../../engine/world/far-tiles';
import { QuadArenas, type QuadRange } from '../terrain/quad-arenas';
import { RangeAllocator } from '../terrain/range-allocator';
import type { TextureLayers } from '../textures/texture-layers';
import { sourceState } from '../../engine/blocks/state-registry';
import { Fluid } from '../../engine/blocks/definition';

export const TILE_TABLE_WIDTH = 128;
const SLOT_COUNT = TILE_TABLE_WIDTH * 128;
/** A dither's thresholds, as the table holds them. */
export const SHARE_STEPS = 255;

export interface ResidentTile extends Tile, Omit<FarMesh, 'quads'> {
  slot: number;
  quads: QuadRange | null;
  /** In the order of `childrenOf`. */
  children: (ResidentTile | undefined)[];
  /** From 0, where it is drawn itself, to `SHARE_STEPS`, where its children are drawn in its place. */
  split: number;
  /** Which of those it is on its way to. */
  splits: boolean;
  /** See `Horizon`. */
  hiddenBelow: number;
  seenFrom: Vec3 | null;
}

/** The tiles of far terrain on the GPU. */
export class FarStore {
  /** For each slot: its tile's least x and z, its level, and the thresholds between which its pixels are drawn. */
  readonly tileTable: Texture;
  /** Goes up whenever a tile comes or goes. */
  revision = 0;
  /** Goes up whenever one goes, moves or is replaced, after which what was chosen must not be drawn. */
  dropCount = 0;
  waterLayer = 0;
  quadCount = 0;
  private readonly tiles = new Map<number, ResidentTile>();
  private readonly arenas: QuadArenas;
  private readonly slots = new RangeAllocator(SLOT_COUNT);
  private readonly table = new Int32Array(SLOT_COUNT * 4);
  private staleRows = 0;
  /** By state, twice over: the texture's layer for its sides and for its top. */
  private readonly layers = new Map<number, number>();

  constructor(
    private readonly gpu: Gpu,
    private readonly textures: TextureLayers,
  ) {
    this.arenas = new QuadArenas(gpu, FAR_RECORD_WORDS);
    this.tileTable = createTexture(gpu, TILE_TABLE_WIDTH, SLOT_COUNT / TILE_TABLE_WIDTH, { format: 'RGBA32I' });
  }

  /** Of the quads and their materials. */
  get meshBytes(): number {
    return this.arenas.usedBytes;
  }

  /** On the GPU, with the room that is not in use. */
  get reservedBytes(): number {
    return this.arenas.reservedBytes + this.table.byteLength;
  }

  find(tile: Tile): ResidentTile | undefined {
    return this.tiles.get(tileKey(tile));
  }

  /** Call after the textures' numbers have started again. */
  clear(): void {
    for (const tile of this.tiles.values()) this.drop(tile);
    this.layers.clear();
  }

  /** Changes the mesh's own records. */
  set(tile: Tile, mesh: FarMesh): void {
    const { quads, groupStarts, bandEnds, bandBlocks, bottom, top, heights, hollows } = mesh;
    const split = this.find(tile)?.split ?? 0;
    this.drop(tile);
    const slot = this.slots.allocate(1);
    if (slot < 0) throw new Error(`far terrain has more than ${SLOT_COUNT} tiles; lower the far distance`);
    const quadCount = groupStarts[FAR_GROUP_COUNT];
    this.quadCount += quadCount;
    this.waterLayer = this.layerOf(sourceState(Fluid.water), true);
    for (let record = quadCount; record < quads.length / FAR_RECORD_WORDS; record++) {
      const offset = materialAt(record);
      const isTop = readField(quads, offset, FAR_RECORD.isTop) === 1;
      writeField(quads, offset, FAR_RECORD.texture, this.layerOf(readField(quads, offset, FAR_RECORD.texture), isTop));
      writeField(quads, offset, FAR_RECORD.slot, slot);
    }
    const { level, x, z } = tile;
    const children = childrenOf(tile).map((child) => this.find(child));
    const resident = {
      level,
      x,
      z,
      bottom,
      top,
      groupStarts,
      bandEnds,
      bandBlocks,
      heights,
      hollows,
      slot,
      quads: this.arenas.store(quads),
      children,
      split,
      splits: false,
      hiddenBelow: -Infinity,
      seenFrom: null,
    };
    this.tiles.set(tileKey(tile), resident);
    this.table.set([x * tileBlocks(level), z * tileBlocks(level), level, 0], slot * 4);
    this.tellParent(tile, resident);
  }

  drop(tile: Tile): void {
    const resident = this.find(tile);
    if (!resident) return;
    this.quadCount -= resident.groupStarts[FAR_GROUP_COUNT];
    this.dropCount++;
    this.arenas.release(resident.quads);
    this.slots.release(resident.slot, 1);
    this.tiles.delete(tileKey(tile));
    this.tellParent(tile, undefined);
  }

  /** Compacts one arena, if any needs it. Call before a frame chooses its tiles. */
  compact(): void {
    if (!this.arenas.isSparse) return;
    this.arenas.compact(Array.from(this.tiles.values(), ({ quads }) => quads));
    this.dropCount++;
  }

  /** Has a tile drawn on those pixels whose dither lies between two shares, out of `SHARE_STEPS`. */
  show({ slot }: ResidentTile, from: number, to: number): void {
    const thresholds = from | (to << 8);
    if (this.table[slot * 4 + 3] === thresholds) return;
    this.table[slot * 4 + 3] = thresholds;
    this.staleRows = Math.max(this.staleRows, Math.floor(slot / TILE_TABLE_WIDTH) + 1);
  }

  /** Call before drawing. */
  uploadTable(): void {
    const { gl, state } = this.gpu;
    if (this.staleRows === 0) return;
    state.bindForUpload(this.tileTable);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, TILE_TABLE_WIDTH, this.staleRows, gl.RGBA_INTEGER, gl.INT, this.table);
    this.staleRows = 0;
  }

  private tellParent(tile: Tile, resident: ResidentTile | undefined): void {
    const parent = this.find(parentOf(tile));
    if (parent) parent.children[(tile.x & 1) | ((tile.z & 1) << 1)] = resident;
    this.revision++;
  }

  private layerOf(state: number, isTop: boolean): number {
    const key = state * 2 + Number(isTop);
    let layer = this.layers.get(key);
    if (layer === undefined)
      this.layers.set(key, (layer = this.textures.layerOf(farQuad(state, isTop)?.texture ?? 'stand_in')));
    return layer;
  }
}
