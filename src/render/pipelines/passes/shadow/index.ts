import {
  isLastSlice,
  LIVE_LAYERS,
  type ShadowLayout,
  type ShadowWork,
  SPARE_LAYER,
} from '../../../frame/shadow-projection';
import { byName, type Pass, type TargetSpec } from '../../../graph/pass';
import { TERRAIN_TABLES } from '../gbuffers';
import fragment from './caster.frag.glsl?raw';
import vertex from './terrain-caster.vert.glsl?raw';

export function shadowTargets({ texels, radii, depthBlocks, texelBlocks }: ShadowLayout): Record<string, TargetSpec> {
  // The bias is counted in texels, so depth need be no finer than the finest of them.
  const format = depthBlocks / 2 ** 16 <= texelBlocks[0] ? 'DEPTH_COMPONENT16' : 'DEPTH_COMPONENT24';
  return {
    shadowMap: { format, size: [texels, texels], layers: radii.length, smooth: true, compares: true },
    spareShadowMap: { format, size: [texels, texels] },
  };
}

/** The depth of everything solid, seen from the light, on one layer of the shadow map or on the spare. */
function layerPasses(layer: number): Pass[] {
  const isSpare = layer === SPARE_LAYER;
  const timedAs = `shadow${isSpare ? 'Spare' : layer}`;
  const pass = (name: string, more: Partial<Pass>, runs?: (work: ShadowWork) => boolean): Pass => ({
    name: timedAs + name,
    timedAs,
    phase: 'shadow',
    writes: [],
    depth: { target: isSpare ? 'spareShadowMap' : 'shadowMap' },
    layer,
    runs: ({ repeatsLastFrame, shadows }) =>
      !repeatsLastFrame && ((shadows.drawnLayers >> layer) & 1) === 1 && (!isSpare || !runs || runs(shadows)),
    ...more,
  });
  const casters = (geometry: string, alphaTested: boolean): Partial<Pass> => ({
    draws: { geometry, vertex, cullsBackFaces: !alphaTested },
    fragment,
    defines: { ALPHA_TESTED: alphaTested, IS_RIGID: !alphaTested, WAVES: false },
    reads: { ...TERRAIN_TABLES, ...byName('blockColors') },
  });
  return [
    pass('Clear', { clears: true }, ({ slice }) => slice === 0),
    pass('Opaque', casters('opaqueCasters', false)),
    pass('Cutout', casters('cutoutCasters', true)),
  ];
}

/** See `ShadowProjection` for which of them a frame runs. */
export function shadowPasses(layerCount: number): Pass[] {
  const layers = Array.from({ length: layerCount }, (_, layer) => layerPasses(layer)).flat();
  if (layerCount <= LIVE_LAYERS) return layers;
  const copy: Pass = {
    name: 'shadowCopy',
    phase: 'shadow',
    writes: [],
    depth: { target: 'shadowMap', startsFrom: 'spareShadowMap' },
    layer: layerCount - 1,
    runs: ({ shadows }) => isLastSlice(shadows),
  };
  // The copy comes first, since a layer that has been given up is drawn over it.
  return [...layerPasses(SPARE_LAYER), copy, ...layers];
}
