import type { Gpu } from '../gl/context';
import type { Geometry } from '../graph/pass';
import { LazyCode } from '../lazy-code';
import { DrawList } from '../terrain/draw-list';
import type { TextureLayers } from '../textures/texture-layers';
import { FarStore } from './far-store';
import { HeightClipmap } from './height-clipmap';
import type { FarLists, NearView, TileChooser } from './tile-chooser';

/** A world with no far terrain never fetches it. */
export const chooserCode = new LazyCode(() => import('./tile-chooser'));

/** The tiles that stand in for all that near terrain does not draw. */
export class FarTerrain {
  readonly store: FarStore;
  readonly heights: HeightClipmap;
  readonly geometries: Record<'farTerrain' | 'farDissolving' | 'farWater', Geometry>;
  /** Null until a frame has had tiles. */
  chooser: TileChooser | null = null;
  private readonly lists: FarLists = {
    land: new DrawList('byArena'),
    dissolving: new DrawList('byArena'),
    water: new DrawList('byArena'),
  };

  constructor(
    gpu: Gpu,
    vertexArray: WebGLVertexArrayObject,
    layers: TextureLayers,
    private readonly near: NearView,
  ) {
    this.store = new FarStore(gpu, layers);
    this.heights = new HeightClipmap(gpu);
    const { land, dissolving, water } = this.lists;
    this.geometries = {
      farTerrain: DrawList.asGeometry(gpu, vertexArray, [land]),
      farDissolving: DrawList.asGeometry(gpu, vertexArray, [dissolving]),
      farWater: DrawList.asGeometry(gpu, vertexArray, [water]),
    };
  }

  get quadsInView(): number {
    const { land, dissolving, water } = this.lists;
    return land.quadCount + dissolving.quadCount + water.quadCount;
  }

  /** How far off the nearest land is for which no tile has arrived. */
  get nearestGap(): number {
    return this.chooser?.nearestGap ?? 0;
  }

  /** Call before a frame that has tiles. Until the code to choose them is here, fog hides their place. */
  open(): void {
    if (chooserCode.isHere())
      this.chooser ??= new chooserCode.loaded.TileChooser(this.store, this.heights, this.lists, this.near);
  }
}
