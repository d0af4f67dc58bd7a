import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../../core/coordinates';
import { clamp } from '../../core/math';
import { bandOf, FAR_BAND_COUNT, FAR_GROUP_COUNT, FarGroup } from '../../engine/meshing/far/far-record';
import {
  coarsestLevel,
  distanceTo,
  type FarReach,
  rootsAround,
  splitDistance,
  tileBlocks,
} from '../../engine/world/far-tiles';
import type { DrawList } from '../terrain/draw-list';
import type { Frustum } from '../terrain/frustum';
import type { ViewLeeway } from '../terrain/view-leeway';
import { type FarStore, type ResidentTile, SHARE_STEPS } from './far-store';
import type { HeightClipmap } from './height-clipmap';
import { Horizon } from './horizon';
import type { NearCover } from './near-cover';
import { NearSkyline } from './near-skyline';

/** A sweep of the horizon at `high` then takes about two thirds of a second. */
const SWEPT_TILES_A_FRAME = 16;
/** An eye that moves more blocks than this in a frame leaves each sweep behind before it is of use. */
const FASTEST_SWEPT_EYE = 0.3;
/** Leaving a tile's low bands out takes more draws, which fewer quads than this would not repay. */
const LEAST_HIDDEN_QUADS = 600;

function hasChildren({ children }: ResidentTile): boolean {
  return Boolean(children[0] && children[1] && children[2] && children[3]);
}

function nearestChild({ level, x, z }: ResidentTile, eye: Vec3): number {
  const size = tileBlocks(level);
  return Number(eye[0] > (x + 0.5) * size) | (Number(eye[2] > (z + 0.5) * size) << 1);
}

export interface FarLists {
  land: DrawList;
  /** The tiles that share their pixels. They are apart since dropping pixels costs a GPU its early depth test. */
  dissolving: DrawList;
  water: DrawList;
}

/** What near terrain has worked out for the frame. */
export interface NearView {
  cover: NearCover;
  frustum: Frustum;
  leeway: ViewLeeway;
}

/** Chooses the far tiles to draw. */
export class TileChooser {
  readonly nearSkyline = new NearSkyline();
  /** How far off the nearest land is for which no tile has arrived. */
  nearestGap = 0;
  /** The highest of all, above which nothing casts a shadow. */
  top = 0;
  /** Leaves out what nearer hills hide. */
  occludes = true;
  /** Shader packs fade near terrain into far terrain themselves, and so need it under the near too. */
  liesUnderNear = false;

  /** Nearest first. */
  private roots: ResidentTile[] = [];
  private plannedFor = { x: NaN, z: NaN, revision: -1, reach: { distance: 0, detail: 0 } };
  private readonly eye: Vec3 = [0, 0, 0];
  /** Out of `SHARE_STEPS`. */
  private step = 0;
  /** What the last choice was made for. */
  private readonly chosenFor = { dropCount: -1, isSeen: false, occludes: false, liesUnderNear: false };
  /** How far the eye may move, in whole blocks, and the view's sides turn, in radians, while it holds. */
  private eyeBlocks = 0;
  private turn = 0;
  /** The tiles that were then splitting or joining, without those that lie under another. */
  private readonly changing: ResidentTile[] = [];
  private changingCount = 0;
  private readonly horizon = new Horizon();
  private sweptRevision = -1;

  constructor(
    private readonly store: FarStore,
    private readonly heights: HeightClipmap,
    private readonly lists: FarLists,
    private readonly near: NearView,
  ) {}

  /**
   * Call after the cover is updated. Levels dissolve into each other by up to `step`. Unless near terrain `hasChosen`
   * afresh, the last choice of tiles holds too, and only their shares of the pixels change.
   */
  update(eye: Vec3, reach: FarReach, step: number, isSeen: boolean, hasChosen: boolean): void {
    const { chosenFor, store, changing } = this;
    const isSlow = vec3.squaredDistance(eye, this.eye) < FASTEST_SWEPT_EYE ** 2;
    const holds =
      !hasChosen &&
      // With no step, a column that was about to dissolve had yet to change the cover.
      this.step > 0 &&
      this.plannedFor.reach === reach &&
      chosenFor.dropCount === store.dropCount &&
      chosenFor.isSeen === isSeen &&
      chosenFor.occludes === this.occludes &&
      chosenFor.liesUnderNear === this.liesUnderNear;
    vec3.copy(this.eye, eye);
    this.step = Math.ceil(Math.min(step, 1) * SHARE_STEPS) | 0;
    if (!holds) this.plan(reach);
    if (isSeen && this.occludes && (isSlow || step >= 1)) this.sweepHorizon(step >= 1);
    if (holds) for (let index = 0; index < this.changingCount; index++) this.dissolve(changing[index], SHARE_STEPS);
    else this.choose(isSeen, hasChosen);
    store.uploadTable();
  }

  private choose(isSeen: boolean, hasChosen: boolean): void {
    const { chosenFor, roots } = this;
    const { leeway } = this.near;
    chosenFor.dropCount = this.store.dropCount;
    chosenFor.isSeen = isSeen;
    chosenFor.occludes = this.occludes;
    chosenFor.liesUnderNear = this.liesUnderNear;
    // Between near terrain's choices, the camera may be at one end of its leeway and go to the other.
    const spread = hasChosen ? 1 : 2;
    this.eyeBlocks = Math.ceil(leeway.eyeBlocks * spread) | 0;
    this.turn = (leeway.sideBlocks / leeway.furthest) * spread;
    this.lists.land.clear();
    this.lists.dissolving.clear();
    this.lists.water.clear();
    this.changingCount = 0;
    if (isSeen) for (let index = 0; index < roots.length; index++) this.visit(roots[index], SHARE_STEPS, false);
  }

  /** A frame that must owe nothing to those before it has a whole sweep of its own. */
  private sweepHorizon(isExact: boolean): void {
    const { horizon, plannedFor, eye } = this;
    const isDue = horizon.isDueFor(eye) || this.sweptRevision !== plannedFor.revision;
    if (isDue && (isExact || !horizon.isSweeping)) {
      this.sweptRevision = plannedFor.revision;
      const tiles: ResidentTile[] = [];
      const rangeOf = (root: ResidentTile): number => distanceTo(root, eye[0], eye[2]);
      for (const root of this.roots.toSorted((a, b) => rangeOf(a) - rangeOf(b))) this.gatherWhole(root, tiles);
      horizon.begin(eye, tiles);
    }
    horizon.sweep(isExact ? Infinity : SWEPT_TILES_A_FRAME);
  }

  /** Those that are drawn once all dissolves are over, and that near terrain takes no part of, from front to back. */
  private gatherWhole(tile: ResidentTile, tiles: ResidentTile[]): void {
    if (this.splitsFinally(tile)) {
      const nearest = nearestChild(tile, this.eye);
      for (let order = 0; order < 4; order++) this.gatherWhole(tile.children[nearest ^ order] as ResidentTile, tiles);
    } else if (this.coverOf(tile) === 'none') tiles.push(tile);
  }

  private splitsFinally(tile: ResidentTile): boolean {
    const { x, z, reach } = this.plannedFor;
    return distanceTo(tile, x, z) < splitDistance(tile.level, reach.detail) && hasChildren(tile);
  }

  private coverOf({ level, x, z }: ResidentTile): 'none' | 'some' | 'all' {
    const columns = tileBlocks(level) / 16;
    return this.liesUnderNear ? 'none' : this.near.cover.coverOf(x * columns, z * columns, columns);
  }

  private plan(reach: FarReach): void {
    const { plannedFor: last, store } = this;
    const x = this.near.cover.centreX * 16 + 8;
    const z = this.near.cover.centreZ * 16 + 8;
    if (last.x !== x || last.z !== z || last.revision !== store.revision || last.reach !== reach)
      this.findRoots(x, z, reach);
  }

  private findRoots(x: number, z: number, reach: FarReach): void {
    const { store } = this;
    this.plannedFor = { x, z, revision: store.revision, reach };
    const wanted = rootsAround(x, z, reach).sort((a, b) => distanceTo(a, x, z) - distanceTo(b, x, z));
    const missing = wanted.find((root) => !store.find(root));
    this.nearestGap = missing ? distanceTo(missing, x, z) : reach.distance;
    this.roots = wanted.flatMap((root) => store.find(root) ?? []);
    this.top = this.roots.reduce((top, root) => Math.max(top, root.top), 0);
    if (reach.distance > 0) this.heights.update(store, x, z, coarsestLevel(reach));
  }

  /** Moves a tile's split on. It and its descendants share the pixels whose dither is under `share`. Returns theirs. */
  private advance(tile: ResidentTile, share: number): number {
    tile.split = clamp(tile.split + (tile.splits ? this.step : -this.step), 0, SHARE_STEPS);
    const split = Math.min(tile.split, share);
    this.store.show(tile, split, share);
    return split;
  }

  private dissolve(tile: ResidentTile, share: number): void {
    const showsChildren = tile.splits || tile.split > 0;
    const split = this.advance(tile, share);
    if (showsChildren)
      for (let child = 0; child < 4; child++) this.dissolve(tile.children[child] as ResidentTile, split);
  }

  /** Adds every tile that has a share of the pixels now, or will have before the next choice. */
  private visit(tile: ResidentTile, share: number, isUnderChanging: boolean): void {
    tile.splits = this.splitsFinally(tile);
    if (tile.split > 0 && !hasChildren(tile)) tile.split = 0;
    const split = this.advance(tile, share);
    const isChanging = tile.split !== (tile.splits ? SHARE_STEPS : 0);
    if (isChanging && !isUnderChanging) this.changing[this.changingCount++] = tile;
    const sharesPixels = isChanging || isUnderChanging;
    if (isChanging || !tile.splits) this.add(tile, sharesPixels);
    if (!isChanging && !tile.splits) return;
    const nearest = nearestChild(tile, this.eye);
    for (let order = 0; order < 4; order++)
      this.visit(tile.children[nearest ^ order] as ResidentTile, split, sharesPixels);
  }

  /** The lowest of a tile's bands that may be seen. */
  private lastBandOf(tile: ResidentTile): number {
    let hiddenBelow = this.nearSkyline.hiddenBelow(tile);
    if (this.horizon.holdsFor(tile, this.eye, this.eyeBlocks)) hiddenBelow = Math.max(hiddenBelow, tile.hiddenBelow);
    // Water's surface and a quad's overlap lie less than a block above its height.
    return clamp(bandOf(tile, hiddenBelow - 1), -1, FAR_BAND_COUNT) | 0;
  }

  private add(tile: ResidentTile, sharesPixels: boolean): void {
    const { eye, eyeBlocks } = this;
    if (!tile.quads) return;
    // In whole blocks, since a fraction that is passed for each tile would be an object each time.
    const half = tileBlocks(tile.level) >> 1;
    const halfHeight = (tile.top - tile.bottom + 1) >> 1;
    const x = Math.round((tile.x * 2 + 1) * half - eye[0]) | 0;
    const y = Math.round(tile.bottom + halfHeight - eye[1]) | 0;
    const z = Math.round((tile.z * 2 + 1) * half - eye[2]) | 0;
    const furthest = Math.sqrt(x * x + y * y + z * z) + 2 * half + halfHeight;
    const slack = Math.ceil(eyeBlocks + furthest * this.turn + 1.5) | 0;
    if (!this.near.frustum.mayContainBox(x, y, z, half + slack, halfHeight + slack)) return;
    const cover = this.coverOf(tile);
    const lastBand = this.occludes ? this.lastBandOf(tile) : FAR_BAND_COUNT;
    if (cover === 'all' || lastBand < 0) return;
    const reach = half + eyeBlocks + 0.5;
    const groups =
      (1 << FarGroup.level) |
      (Number(x > -reach) << FarGroup.west) |
      (Number(z > -reach) << FarGroup.north) |
      (Number(z < reach) << FarGroup.south) |
      (Number(x < reach) << FarGroup.east) |
      (Number(cover === 'some') << FarGroup.seam);
    const isWhole = cover === 'none' && !sharesPixels;
    addBands(isWhole ? this.lists.land : this.lists.dissolving, tile, groups, lastBand);
    this.lists.water.addGroups(tile.quads, tile.groupStarts, 1 << FarGroup.water);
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
