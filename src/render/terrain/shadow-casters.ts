import { isWithinViewDistance, toSection } from '../../core/coordinates';
import { facesLitBy } from '../../core/faces';
import { lowestBit, wrap } from '../../core/math';
import { type ShadowProjection, SPARE_LAYER } from '../frame/shadow-projection';
import type { Scene } from '../scene';
import { ColumnSpans } from './column-spans';
import { DrawList } from './draw-list';
import type { Frustum } from './frustum';
import { addCutouts, addOpaque } from './section-layout';
import type { TerrainStore } from './terrain-store';

/** See `DrawList`. A caster's vertex costs about a third of what the camera's does. */
const BRIDGED_QUADS = 128;

const listForEachLayer = (): DrawList[] =>
  Array.from({ length: SPARE_LAYER + 1 }, () => new DrawList('byArena', BRIDGED_QUADS));

/** Chooses the quads for each shadow layer that a frame draws. */
export class ShadowCasters {
  readonly opaque = listForEachLayer();
  readonly cutout = listForEachLayer();
  private readonly spans = new ColumnSpans();

  constructor(private readonly store: TerrainStore) {}

  choose(scene: Scene, frustum: Frustum, viewDistance: number, shadows: ShadowProjection): void {
    for (let layers = shadows.drawnLayers; layers !== 0; layers &= layers - 1)
      this.chooseFor(lowestBit(layers), scene, frustum, viewDistance, shadows);
  }

  private chooseFor(
    layer: number,
    scene: Scene,
    frustum: Frustum,
    viewDistance: number,
    shadows: ShadowProjection,
  ): void {
    const { spans, store } = this;
    const opaque = this.opaque[layer];
    const cutout = this.cutout[layer];
    const isSpare = layer === SPARE_LAYER;
    const isKept = isSpare || ((shadows.keptLayers >> layer) & 1) === 1;
    const placement = isSpare ? shadows.spare : shadows.layers[layer];
    const litFaces = facesLitBy(placement.lightTravel);
    const { minSection, sectionCount } = store.range;
    const centreX = toSection((scene.focus ?? scene.camera.position)[0]);
    const centreZ = toSection((scene.focus ?? scene.camera.position)[2]);
    opaque.clear();
    cutout.clear();
    spans.start(centreX, centreZ);
    spans.bound(placement, placement.centre);
    // A caster need not be in view itself: it counts if its shadow can fall anywhere in view.
    if (!isKept) spans.bound(frustum, scene.camera.position, placement.lightTravel);

    // A slice has every so many diagonals of columns, so that all slices get their share of each hill and forest.
    const stride = isSpare ? shadows.sliceCount : 1;
    for (let z = -viewDistance; z <= viewDistance; z++) {
      const skipped = wrap(shadows.slice - (centreX - viewDistance) - (centreZ + z), stride);
      for (let x = skipped - viewDistance; x <= viewDistance; x += stride) {
        if (!isWithinViewDistance(x, z, viewDistance)) continue;
        spans.find(x, z, minSection, minSection + sectionCount - 1);
        const column = spans.lowest <= spans.highest && store.column(centreX + x, centreZ + z);
        if (!column) continue;
        const sections = scene.focus ? column.sections : column.sunlit;
        for (let index = sections.length - 1; index >= 0; index--) {
          const section = sections[index];
          const { position } = section;
          if (section.slot < 0 || position[1] < spans.lowest || position[1] > spans.highest) continue;
          if (!isKept && shadows.isCoveredBelow(layer, position)) continue;
          addOpaque(opaque, section, litFaces);
          addCutouts(cutout, section);
        }
      }
    }
    for (const section of store.preview) {
      addOpaque(opaque, section, litFaces);
      addCutouts(cutout, section);
    }
  }
}
