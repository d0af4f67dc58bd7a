import { vec3 } from 'gl-matrix';
import { toSection, type Vec3 } from '../../core/coordinates';
import { facesLitBy } from '../../core/faces';
import { lowestBit, wrap } from '../../core/math';
import { LIVE_LAYERS, type ShadowProjection, SPARE_LAYER } from '../frame/shadow-projection';
import type { Scene } from '../scene';
import { ColumnSpans } from './column-spans';
import { liesBeyond, NO_END } from './detail-distances';
import { DrawList } from './draw-list';
import type { Frustum } from './frustum';
import { addDistantCutout, addOpaque } from './section-layout';
import type { ResidentSection, TerrainStore } from './terrain-store';
import type { ViewLeeway } from './view-leeway';

/** See `DrawList`. A caster's vertex is cheap, and this makes most columns one run. */
const BRIDGED_QUADS = 320;
/** How far the turning light may move a caster across a live layer before they are chosen again. */
const LIGHT_SLACK_BLOCKS = 1;
/** Times `leafHolesEnd`. Further off, a blade is a third of a pixel wide, and its shadow is not worth a draw for each column. */
const PLANT_REACH = 2;

const listForEachLayer = (): DrawList[] =>
  Array.from({ length: SPARE_LAYER + 1 }, () => new DrawList('byArena', BRIDGED_QUADS));

/** Chooses the quads for each shadow layer that a frame draws. */
export class ShadowCasters {
  readonly opaque = listForEachLayer();
  readonly cutout = listForEachLayer();
  /** A section that lies further from the eye has solid leaves, so only their lit sides are drawn. */
  leafHolesEnd = NO_END;
  private readonly spans = new ColumnSpans();
  private readonly chosenFor: Vec3 = [0, 0, 0];

  constructor(
    private readonly store: TerrainStore,
    private readonly leeway: ViewLeeway,
  ) {}

  /** Unless the camera `hasChosen` afresh, the live layers' last choice holds too, while the light has barely turned. */
  choose(scene: Scene, frustum: Frustum, viewDistance: number, shadows: ShadowProjection, hasChosen: boolean): void {
    const { lightTravel } = shadows.layers[0];
    const holds = !hasChosen && vec3.distance(lightTravel, this.chosenFor) * this.leeway.furthest < LIGHT_SLACK_BLOCKS;
    if (!holds) vec3.copy(this.chosenFor, lightTravel);
    for (let layers = shadows.drawnLayers & (-1 << (holds ? LIVE_LAYERS : 0)); layers !== 0; layers &= layers - 1)
      this.chooseFor(lowestBit(layers), scene, frustum, viewDistance, shadows);
  }

  private chooseFor(
    layer: number,
    scene: Scene,
    frustum: Frustum,
    viewDistance: number,
    shadows: ShadowProjection,
  ): void {
    const { spans, store, leeway } = this;
    const eye = scene.camera.position;
    const merges = !shadows.layout.isDistorted;
    const isSpare = layer === SPARE_LAYER;
    const isKept = isSpare || ((shadows.keptLayers >> layer) & 1) === 1;
    const isWhole = isKept || (shadows.layout.isAlwaysWhole && layer === shadows.layout.wholeLayer);
    const placement = isSpare ? shadows.spare : shadows.layers[layer];
    const litFaces = facesLitBy(placement.lightTravel);
    const { minSection, sectionCount } = store.range;
    const centreX = toSection((scene.focus ?? eye)[0]);
    const centreZ = toSection((scene.focus ?? eye)[2]);
    this.opaque[layer].clear();
    this.cutout[layer].clear();
    spans.start(centreX, centreZ);
    const slack = isKept ? 0 : leeway.eyeBlocks + LIGHT_SLACK_BLOCKS;
    // A fraction that is passed for each section would be an object each time.
    const wholeSlack = Math.ceil(slack) | 0;
    spans.bound(placement, placement.centre, undefined, slack);
    // A caster need not be in view itself: it counts if its shadow can fall anywhere in view.
    if (!isWhole) spans.bound(frustum, eye, placement.lightTravel, leeway.sideBlocks + LIGHT_SLACK_BLOCKS);

    // A slice has every so many diagonals of columns, so that all slices get their share of each hill and forest.
    const stride = isSpare ? shadows.sliceCount : 1;
    for (let z = -viewDistance; z <= viewDistance; z++) {
      spans.findRow(z, viewDistance, minSection, minSection + sectionCount - 1);
      const skipped = wrap(shadows.slice - (centreX + spans.westmost) - (centreZ + z), stride);
      for (let x = spans.westmost + skipped; x <= spans.eastmost; x += stride) {
        spans.find(x, z, minSection, minSection + sectionCount - 1);
        const column = spans.lowest <= spans.highest && store.column(centreX + x, centreZ + z);
        if (!column) continue;
        const sections = scene.focus ? column.sections : column.sunlit;
        for (let index = sections.length - 1; index >= 0; index--) {
          const section = sections[index];
          if (!section || section.position[1] < spans.lowest || section.position[1] > spans.highest) continue;
          if (isWhole || !shadows.isCoveredBelow(layer, section.position, wholeSlack))
            this.add(layer, section, litFaces, merges, eye);
        }
      }
    }
    for (const section of store.preview) this.add(layer, section, litFaces, merges, eye);
  }

  private add(layer: number, section: ResidentSection, litFaces: number, merges: boolean, eye: Vec3): void {
    const isDistant = liesBeyond(section, eye, this.leafHolesEnd);
    const casters = merges && (isDistant || !section.isCoarse) && section.casters;
    addOpaque(this.opaque[layer], casters || section.opaque, litFaces);
    if (!isDistant) return this.cutout[layer].add(section.cutout);
    const hasPlants = !liesBeyond(section, eye, this.leafHolesEnd * PLANT_REACH);
    addDistantCutout(this.cutout[layer], section.cutout, casters && section.isCoarse ? 0 : litFaces, hasPlants);
  }
}
