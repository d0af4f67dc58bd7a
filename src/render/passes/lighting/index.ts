import { byName, type Pass } from '../../runner/pass';
import { TERRAIN_TABLES } from '../gbuffers';
import lightingSource from './lighting.frag.glsl?raw';
import waterPathFragment from './water-path.frag.glsl?raw';
import waterPathVertex from './water-path.vert.glsl?raw';

/** What `lighting.glsl` and `fog.glsl` sample. */
export const LIGHT_AND_FOG = byName('shadowMap', 'farHeights', 'patterns', 'skyMap', 'cloudView');

export const waterPath: Pass = {
  name: 'waterPath',
  stage: 'deferred',
  draws: { geometry: 'translucentTerrain', vertex: waterPathVertex },
  fragment: waterPathFragment,
  reads: { ...TERRAIN_TABLES, ...byName('opaqueDepth') },
  writes: ['waterPath'],
  clears: true,
  blend: 'add',
};

const lighting: Pass = {
  name: 'lighting',
  stage: 'deferred',
  fragment: lightingSource,
  reads: { ...LIGHT_AND_FOG, ...byName('gAlbedo', 'gLight', 'gSurface', 'opaqueDepth', 'waterPath', 'farWater') },
  writes: ['sceneColor', 'opaqueColor'],
};

export const lightingPasses: Pass[] = [waterPath, lighting];
