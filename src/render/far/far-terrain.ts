import type { Vec3 } from '../../core/coordinates';
import { clamp } from '../../core/math';
import type { Gpu } from '../../gl/context';
import { bandOf, FAR_BAND_COUNT, FAR_GROUP_COUNT, FarGroup } from '../../meshing/far/far-record';
import {
  coarsestLevel,
  distanceTo,
  type FarReach,
  rootsAround,
  splitDistance,
  tileBlocks,
} from '../../world/far-tiles';
import type { Geometry } from '../runner/pass';
import { DrawList } from '../terrain/draw-list';
import type { Frustum } from '../terrain/frustum';
import type { TextureLayers } from '../textures/texture-layers';
import { FarStore, type ResidentTile } from './far-store';
import { HeightClipmap } from './height-clipmap';
import { Horizon } from './horizon';
import type { NearCover } from './near-cover';

/** A sweep of the horizon at `high` then takes about two thirds of a second. */
const SWEPT_TILES_A_FRAME = 16;
/** Leaving a tile's low bands out takes more draws, which fewer quads than this would not repay. */
const LEAST_HIDDEN_QUADS = 600;

function hasChildren({ children }: ResidentTile): boolean {
  return Boolean(children[0] && children[1] && children[2] && children[3]);
}

/** Chooses, each frame, the tiles that stand in for all that near terrain does not draw. */
export class FarTerrain {
  readonly store: FarStore;
  readonly heights: HeightClipmap;
  readonly geometries: Record<'farTerrain' | 'farDissolving' | 'farWater', Geometry>;
  /** How far off the nearest land is for which no tile has arrived. */
  nearestGap = 0;
  /** The highest of all, above which nothing casts a shadow. */
  top = 0;
  /** Leaves out what nearer hills hide. */
  occludes = true;
  /** Shader packs fade near terrain into far terrain themselves, and so need it under the near too. */
  liesUnderNear = false;

  private readonly land = new DrawList('byArena');
  /** The tiles that share their pixels. They are apart since dropping pixels costs a GPU its early depth test. */
  private readonly dissolving = new DrawList('byArena');
  private readonly water = new DrawList('byArena');
  /** Nearest first. */
  private roots: ResidentTile[] = [];
  private plannedFor = { x: NaN, z: NaN, revision: -1, reach: { distance: 0, detail: 0 } };
  private eye: Vec3 = [0, 0, 0];
  private step = 0;
  private readonly horizon = new Horizon();
  private sweptRevision = -1;

  constructor(
    gpu: Gpu,
    vertexArray: WebGLVertexArrayObject,
    layers: TextureLayers,
    private readonly cover: NearCover,
    private readonly frustum: Frustum,
  ) {
    this.store = new FarStore(gpu, layers);
    this.heights = new HeightClipmap(gpu);
    this.geometries = {
      farTerrain: DrawList.asGeometry(gpu, vertexArray, [this.land]),
      farDissolving: DrawList.asGeometry(gpu, vertexArray, [this.dissolving]),
      farWater: DrawList.asGeometry(gpu, vertexArray, [this.water]),
    };
  }

  get quadsInView(): number {
    return this.land.quadCount + this.dissolving.quadCount + this.water.quadCount;
  }

  /** Call after the cover is updated. Levels dissolve into each other by up to `step`. */
  choose(eye: Vec3, reach: FarReach, step: number, isSeen: boolean): void {
    this.land.clear();
    this.dissolving.clear();
    this.water.clear();
    const { plannedFor, store } = this;
    const x = this.cover.centreX * 16 + 8;
    const z = this.cover.centreZ * 16 + 8;
    if (
      plannedFor.x !== x ||
      plannedFor.z !== z ||
      plannedFor.revision !== store.revision ||
      plannedFor.reach !== reach
    )
      this.plan(x, z, reach);
    this.eye = eye;
    this.step = step;
    if (isSeen && this.occludes) this.sweepHorizon(step >= 1);
    if (isSeen) for (let index = 0; index < this.roots.length; index++) this.visit(this.roots[index], 1);
    store.uploadTable();
  }

  /** A frame that must owe nothing to those before it has a whole sweep of its own. */
  private sweepHorizon(isExact: boolean): void {
    const { horizon, store, eye } = this;
    const isDue = horizon.isDueFor(eye) || this.sweptRevision !== store.revision;
    if (isDue && (isExact || !horizon.isSweeping)) {
      this.sweptRevision = store.revision;
      horizon.begin(
        eye,
        this.roots.flatMap((root) => this.wholeTilesOf(root)),
      );
    }
    horizon.sweep(isExact ? Infinity : SWEPT_TILES_A_FRAME);
  }

  /** Those that are drawn once all dissolves are over, and that near terrain takes no part of. */
  private wholeTilesOf(tile: ResidentTile): ResidentTile[] {
    if (this.splitsFinally(tile)) return tile.children.flatMap((child) => this.wholeTilesOf(child as ResidentTile));
    return this.coverOf(tile) === 'none' ? [tile] : [];
  }

  private splitsFinally(tile: ResidentTile): boolean {
    const { x, z, reach } = this.plannedFor;
    return hasChildren(tile) && distanceTo(tile, x, z) < splitDistance(tile.level, reach.detail);
  }

  private coverOf({ level, x, z }: ResidentTile): 'none' | 'some' | 'all' {
    const columns = tileBlocks(level) / 16;
    return this.liesUnderNear ? 'none' : this.cover.coverOf(x * columns, z * columns, columns);
  }

  private plan(x: number, z: number, reach: FarReach): void {
    const { store } = this;
    this.plannedFor = { x, z, revision: store.revision, reach };
    const wanted = rootsAround(x, z, reach).sort((a, b) => distanceTo(a, x, z) - distanceTo(b, x, z));
    const missing = wanted.find((root) => !store.find(root));
    this.nearestGap = missing ? distanceTo(missing, x, z) : reach.distance;
    this.roots = wanted.flatMap((root) => store.find(root) ?? []);
    this.top = this.roots.reduce((top, root) => Math.max(top, root.top), 0);
    if (reach.distance > 0) this.heights.update(store, x, z, coarsestLevel(reach));
  }

  /** A tile and its descendants share the pixels whose dither is under `share`. */
  private visit(tile: ResidentTile, share: number): void {
    const { x, z } = this.plannedFor;
    const { children } = tile;
    tile.split = hasChildren(tile) ? clamp(tile.split + (this.splitsFinally(tile) ? this.step : -this.step), 0, 1) : 0;
    const split = Math.min(tile.split, share);
    if (split < share) this.add(tile, split, share);
    if (split === 0) return;
    const size = tileBlocks(tile.level);
    const nearest = Number(x > (tile.x + 0.5) * size) | (Number(z > (tile.z + 0.5) * size) << 1);
    for (let order = 0; order < 4; order++) this.visit(children[nearest ^ order] as ResidentTile, split);
  }

  private add(tile: ResidentTile, from: number, to: number): void {
    const { eye } = this;
    const size = tileBlocks(tile.level);
    const west = tile.x * size - eye[0];
    const north = tile.z * size - eye[2];
    const halfHeight = (tile.top - tile.bottom) / 2 + 1;
    const middleY = (tile.top + tile.bottom) / 2 - eye[1];
    if (!tile.quads || !this.frustum.mayContainBox(west + size / 2, middleY, north + size / 2, size / 2, halfHeight))
      return;
    const cover = this.coverOf(tile);
    // Water's surface and a quad's overlap lie less than a block above its height.
    const lastBand = this.occludes ? bandOf(tile, this.horizon.hiddenBelow(tile, eye) - 1) : Infinity;
    if (cover === 'all' || lastBand < 0) return;
    this.store.show(tile, from, to);
    const groups =
      (1 << FarGroup.level) |
      (Number(west + size > 0) << FarGroup.west) |
      (Number(north + size > 0) << FarGroup.north) |
      (Number(north < 0) << FarGroup.south) |
      (Number(west < 0) << FarGroup.east) |
      (Number(cover === 'some') << FarGroup.seam);
    const isWhole = cover === 'none' && from === 0 && to === 1;
    addBands(isWhole ? this.land : this.dissolving, tile, groups, lastBand);
    this.water.addGroups(tile.quads, tile.groupStarts, 1 << FarGroup.water);
  }
}

function addBands(
  list: DrawList,
  { quads, groupStarts, bandEnds }: ResidentTile,
  groups: number,
  lastBand: number,
): void {
  let hidden = 0;
  for (let group = 0; group < FAR_GROUP_COUNT && lastBand < FAR_BAND_COUNT; group++)
    if ((groups >> group) & 1) hidden += groupStarts[group + 1] - bandEnds[group * FAR_BAND_COUNT + lastBand];
  if (hidden < LEAST_HIDDEN_QUADS) return list.addGroups(quads, groupStarts, groups);
  for (let group = 0; group < FAR_GROUP_COUNT; group++)
    if ((groups >> group) & 1) list.add(quads, groupStarts[group], bandEnds[group * FAR_BAND_COUNT + lastBand]);
}
