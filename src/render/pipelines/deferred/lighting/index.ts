import { byName, type Pass } from '../../../graph/pass';
import { TERRAIN_TABLES } from '../../passes/gbuffers';
import { stars, sunAndMoon } from '../../passes/sky';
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

const GBUFFERS = byName('gAlbedo', 'gLight', 'gSurface', 'opaqueDepth');

const shadowMask: Pass = {
  name: 'shadowMask',
  phase: 'deferred',
  fragment: shadowMaskSource,
  reads: { ...LIGHT_AND_FOG, ...GBUFFERS },
  writes: ['shadowMask'],
  enabled: (settings) => settings.shadows !== 'off',
};

const lighting: Pass = {
  name: 'lighting',
  phase: 'deferred',
  fragment: lightingSource,
  reads: { ...LIGHT_AND_FOG, ...GBUFFERS, ...byName('shadowMask', 'waterPath') },
  writes: ['sceneColor', 'opaqueColor'],
};

const addedToSky = (pass: Omit<Pass, 'writes'>): Pass => ({
  ...pass,
  reads: { ...LIGHT_AND_FOG, ...byName('opaqueDepth', 'waterPath') },
  writes: lighting.writes,
  blend: 'add',
});

export const lightingPasses: Pass[] = [waterPath, shadowMask, lighting, ...[stars, sunAndMoon].map(addedToSky)];
