import type { Settings } from '../../../settings';
import { byName, type Pass } from '../../../graph/pass';
import { BLOCK_TEXTURES } from '../gbuffers';
import landSource from './far-land.frag.glsl?raw';
import vertex from './far.vert.glsl?raw';

const enabled = (settings: Settings): boolean => settings.farDistance > 0;
const OUTSIDE_SHADOW_MAP = { IS_IN_SHADOW_MAP: false };
/** In blocks. Any further would cut into the ground underfoot while near terrain loads. */
const FAR_NEAR_PLANE = 1.5;
const FAR_TABLES = byName('farTiles', 'nearCover');

const land = (geometry: string, dissolves: boolean): Pass => ({
  name: geometry,
  timedAs: 'farTerrain',
  phase: 'gbuffers',
  draws: { geometry, vertex, cullsBackFaces: true },
  fragment: landSource,
  defines: { ...OUTSIDE_SHADOW_MAP, DISSOLVES: dissolves, IS_WATER: false, FAR_NEAR_PLANE },
  reads: { ...FAR_TABLES, ...BLOCK_TEXTURES },
  writes: ['gAlbedo', 'gLight', 'gSurface'],
  depth: { target: 'opaqueDepth', nearPlane: FAR_NEAR_PLANE },
  enabled,
});

/** Most of the tiles that dissolve are the nearest, so they go first. */
export const farLandPasses = [land('farDissolving', true), land('farTerrain', false)];

/** Each pipeline gives it its targets and its fragment shader. */
export const farWater: Omit<Pass, 'writes'> = {
  name: 'farWater',
  phase: 'translucent',
  draws: { geometry: 'farWater', vertex, cullsBackFaces: true },
  defines: { ...OUTSIDE_SHADOW_MAP, IS_WATER: true, FAR_NEAR_PLANE },
  reads: { ...FAR_TABLES, ...BLOCK_TEXTURES },
  depth: { target: 'sceneDepth', nearPlane: FAR_NEAR_PLANE },
  enabled,
};
