import { byName, type Pass } from '../../../graph/pass';
import { TERRAIN_TABLES } from '../../passes/gbuffers';
import { stars, sunAndMoon } from '../../passes/sky';
import glossSource from './gloss.frag.glsl?raw';
import glossTraceSource from './gloss-trace.frag.glsl?raw';
import lightingSource from './lighting.frag.glsl?raw';
import shadowMaskSource from './shadow-mask.frag.glsl?raw';
import waterPathFragment from './water-path.frag.glsl?raw';
import waterPathVertex from './water-path.vert.glsl?raw';

/** What `lighting.glsl` and `fog.glsl` sample. */
export const LIGHT_AND_FOG = byName(
  'shadowMap',
  'farHeights',
  'patterns',
  'skyMap',
  'skyView',
  'hazeView',
  'cloudView',
);

export const waterPath: Pass = {
  name: 'waterPath',
  phase: 'deferred',
  draws: { geometry: 'translucentTerrain', vertex: waterPathVertex },
  fragment: waterPathFragment,
  reads: { ...TERRAIN_TABLES, ...byName('opaqueDepth') },
  writes: ['waterPath'],
  clears: true,
  blend: 'add',
};

const GBUFFERS = byName('gAlbedo', 'gLight', 'gSurface', 'opaqueDepth', 'waterPath');

const shadowMask = (plainDepths: WebGLSampler, hasBounce: boolean): Pass => ({
  name: 'shadowMask',
  phase: 'deferred',
  fragment: shadowMaskSource,
  reads: {
    ...LIGHT_AND_FOG,
    ...GBUFFERS,
    ...byName('shadowColor', 'bouncedLight', 'eyeProbe'),
    shadowDepths: 'shadowMap',
  },
  samplers: { shadowDepths: plainDepths },
  writes: hasBounce ? ['shadowMask', 'bouncedView'] : ['shadowMask'],
});

const lighting: Pass = {
  name: 'lighting',
  phase: 'deferred',
  fragment: lightingSource,
  reads: { ...LIGHT_AND_FOG, ...GBUFFERS, ...byName('shadowMask', 'bouncedView') },
  writes: ['sceneColor', 'opaqueColor'],
};

const addedToSky = (pass: Omit<Pass, 'writes'>): Pass => ({
  ...pass,
  reads: { ...LIGHT_AND_FOG, ...byName('opaqueDepth', 'waterPath') },
  writes: lighting.writes,
  blend: 'add',
});

const glossTrace: Pass = {
  name: 'glossTrace',
  timedAs: 'gloss',
  phase: 'deferred',
  fragment: glossTraceSource,
  defines: { REFLECTIONS: true, REFLECTION_STEPS: 48 },
  reads: { ...LIGHT_AND_FOG, ...GBUFFERS, ...byName('opaqueColor', 'reflectedSky') },
  writes: ['halfView'],
  enabled: (settings) => settings.glossyReflections,
};

const gloss: Pass = {
  ...glossTrace,
  name: 'gloss',
  fragment: glossSource,
  reads: { ...GBUFFERS, glossView: 'halfView' },
  writes: ['sceneColor'],
  blend: 'premultiplied',
};

/** `plainDepths` is a sampler that compares nothing. */
export function lightingPasses(plainDepths: WebGLSampler, hasBounce: boolean): Pass[] {
  return [
    waterPath,
    shadowMask(plainDepths, hasBounce),
    lighting,
    ...[stars, sunAndMoon].map(addedToSky),
    glossTrace,
    gloss,
  ];
}
