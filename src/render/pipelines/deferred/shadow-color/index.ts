// Coloured shadows: stained glass, ice and the like are drawn from the light, on a map of the colour that they pass.
import { toSection } from '../../../../core/coordinates';
import type { ShadowProjection } from '../../../frame/shadow-projection';
import type { Blend } from '../../../gl/state';
import { byName, type FrameFacts, type Geometry, type Pass } from '../../../graph/pass';
import type { RendererParts } from '../../../render-pipeline';
import type { Scene } from '../../../scene';
import { DrawList } from '../../../terrain/draw-list';
import { BLOCK_TEXTURES, TERRAIN_TABLES } from '../../passes/gbuffers';
import fragment from './glass-caster.frag.glsl?raw';
import vertex from './glass-caster.vert.glsl?raw';

const { ZERO, ONE, SRC_COLOR } = WebGL2RenderingContext;
/** Colours multiply, and the depth in alpha is replaced. */
const DYEING: Blend = [[ZERO, SRC_COLOR, ONE, ZERO]];
const CLEAR_AIR = new Float32Array([1, 1, 1, 0]);

/** Chooses the glass that is drawn on the map. */
export class GlassCasters {
  readonly geometry: Geometry;
  /** This frame draws the map. */
  isDue = false;
  private readonly list = new DrawList('byArena');

  constructor(private readonly parts: RendererParts) {
    this.geometry = DrawList.asGeometry(parts.gpu, parts.vertexArray, [this.list]);
  }

  get isEmpty(): boolean {
    return this.list.quadCount === 0;
  }

  /** The map is drawn whenever its layer of the shadow map has moved. */
  update({ focus, camera }: Scene, shadows: ShadowProjection): void {
    const { wholeLayer } = shadows.layout;
    if (!shadows.hasMoved(wholeLayer)) return void (this.isDue = false);
    const centre = focus ?? camera.position;
    const reach = shadows.layers[wholeLayer].radius / 16 + 2;
    this.list.clear();
    for (const { position, translucent } of this.parts.store.glazed) {
      const isNear = Math.hypot(position[0] - toSection(centre[0]), position[2] - toSection(centre[2])) < reach;
      if (isNear) this.list.add(translucent);
    }
    this.isDue = !this.isEmpty;
  }
}

export const shadowColorPass = (casters: GlassCasters): Pass => ({
  name: 'shadowColor',
  phase: 'shadowcomp',
  draws: { geometry: 'glassCasters', vertex, cullsBackFaces: true },
  fragment,
  defines: { WAVES: false },
  reads: { ...TERRAIN_TABLES, ...BLOCK_TEXTURES, ...byName('shadowMap') },
  writes: ['shadowColor'],
  clears: CLEAR_AIR,
  blend: DYEING,
  enabled: (settings) => settings.coloredShadows && settings.shadows !== 'off',
  runs: (frame: FrameFacts) => casters.isDue && !frame.repeatsLastFrame,
});
