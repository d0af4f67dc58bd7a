import entityVertex from '../../../shading/entity.vert.glsl?raw';
import terrainVertex from '../../../shading/terrain.vert.glsl?raw';
import { byName, type Pass } from '../../../graph/pass';
import { BLOCK_TEXTURES, TERRAIN_TABLES } from '../gbuffers';
import { LIGHT_AND_FOG } from '../../deferred/lighting';
import outlineSource from './outline.frag.glsl?raw';
import translucentSource from './translucent.frag.glsl?raw';

/** What `water-surface.glsl` samples. */
export const WATER_INPUTS = byName('opaqueDepth', 'opaqueColor', 'waterPath', 'reflectedSky');

/** The kernel is for the forward pipeline. A shadow is faint on what is clear, so the narrowest serves. */
const TRANSLUCENT = { IS_TRANSLUCENT: true, SHADOW_KERNEL: 3 };

export const copyDepth: Pass = {
  name: 'copyDepth',
  phase: 'translucent',
  writes: ['sceneColor'],
  depth: { target: 'sceneDepth', startsFrom: 'opaqueDepth' },
};

export const translucentTerrain: Pass = {
  name: 'translucentTerrain',
  phase: 'translucent',
  draws: { geometry: 'translucentTerrain', vertex: terrainVertex },
  fragment: translucentSource,
  defines: { ...TRANSLUCENT, HAS_WATER: true },
  reads: {
    ...TERRAIN_TABLES,
    ...BLOCK_TEXTURES,
    ...LIGHT_AND_FOG,
    ...WATER_INPUTS,
  },
  writes: ['sceneColor'],
  depth: { target: 'sceneDepth', mode: 'writeOnly' },
  blend: 'premultiplied',
};

export const outline: Pass = {
  name: 'outline',
  phase: 'translucent',
  draws: { geometry: 'outline', vertex: entityVertex, cullsBackFaces: true },
  fragment: outlineSource,
  writes: ['sceneColor'],
  depth: { target: 'opaqueDepth', mode: 'testOnly' },
  blend: 'premultiplied',
};

export const translucentHeldBlock: Pass = {
  ...translucentTerrain,
  name: 'translucentHeldBlock',
  draws: { geometry: 'translucentHeldBlock', vertex: entityVertex },
  defines: { ...TRANSLUCENT, HAS_WATER: false },
  depth: { target: 'sceneDepth', mode: 'writeOnly' },
};

export const translucentPasses: Pass[] = [translucentTerrain, outline, translucentHeldBlock];
