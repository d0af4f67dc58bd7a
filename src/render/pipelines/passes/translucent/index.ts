// Each pipeline gives these their targets, and water and glass their fragment shader.
import type { Pass } from '../../../graph/pass';
import meshVertex from '../../../shading/mesh.vert.glsl?raw';
import terrainVertex from '../../../shading/terrain.vert.glsl?raw';
import { BLOCK_TEXTURES, TERRAIN_TABLES } from '../gbuffers';
import outlineSource from './outline.frag.glsl?raw';

/** The kernel is for the forward pipeline. A shadow is faint on what is clear, so the narrowest serves. */
const TRANSLUCENT = { IS_TRANSLUCENT: true, SHADOW_KERNEL: 3 };

export const translucentTerrain: Omit<Pass, 'writes'> = {
  name: 'translucentTerrain',
  phase: 'translucent',
  draws: { geometry: 'translucentTerrain', vertex: terrainVertex },
  defines: { ...TRANSLUCENT, HAS_WATER: true },
  reads: { ...TERRAIN_TABLES, ...BLOCK_TEXTURES },
  blend: 'premultiplied',
};

export const outline: Omit<Pass, 'writes'> = {
  name: 'outline',
  phase: 'translucent',
  draws: { geometry: 'outline', vertex: meshVertex, cullsBackFaces: true },
  fragment: outlineSource,
  blend: 'premultiplied',
};

export const translucentHeldBlock: Omit<Pass, 'writes'> = {
  ...translucentTerrain,
  name: 'translucentHeldBlock',
  draws: { geometry: 'translucentHeldBlock', vertex: meshVertex },
  defines: { ...TRANSLUCENT, HAS_WATER: false },
};
