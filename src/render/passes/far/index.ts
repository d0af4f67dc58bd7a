import type { Settings } from '../../../protocol/settings';
import { byName, type Pass } from '../../runner/pass';
import { BLOCK_TEXTURES } from '../gbuffers';
import { LIGHT_AND_FOG } from '../lighting';
import { WATER_INPUTS } from '../translucent';
import landSource from './far-land.frag.glsl?raw';
import patchVertex from './far-water-patch.vert.glsl?raw';
import waterSurfaceSource from './far-water-surface.frag.glsl?raw';
import waterSource from './far-water.frag.glsl?raw';
import vertex from './far.vert.glsl?raw';

const enabled = (settings: Settings): boolean => settings.farDistance > 0;
export const OUTSIDE_SHADOW_MAP = { IS_IN_SHADOW_MAP: false };
const FAR_TABLES = byName('farTiles', 'nearCover');

export const farLand: Pass = {
  name: 'farTerrain',
  stage: 'gbuffers',
  draws: { geometry: 'farTerrain', vertex, cullsBackFaces: true },
  fragment: landSource,
  defines: { IS_WATER: false },
  reads: { ...FAR_TABLES, ...BLOCK_TEXTURES },
  writes: ['gAlbedo', 'gLight', 'gSurface'],
  depth: { target: 'opaqueDepth' },
  enabled,
};

/** Far water is only marked here, with its quads overlapping. Shading it by the pixel then leaves no crack and no double. */
export const farWater: Pass = {
  name: 'farWater',
  stage: 'gbuffers',
  draws: { geometry: 'farWater', vertex, cullsBackFaces: true },
  fragment: waterSource,
  defines: { IS_WATER: true },
  reads: { ...FAR_TABLES, ...byName('opaqueDepth') },
  writes: ['farWater'],
  clears: true,
  enabled,
};

const farWaterSurface: Pass = {
  name: 'farWaterSurface',
  stage: 'translucent',
  draws: { geometry: 'farWaterPatch', vertex: patchVertex },
  fragment: waterSurfaceSource,
  defines: OUTSIDE_SHADOW_MAP,
  reads: { ...BLOCK_TEXTURES, ...LIGHT_AND_FOG, ...WATER_INPUTS, ...byName('farWater') },
  writes: ['sceneColor'],
  blend: 'premultiplied',
  enabled,
};

export const farPasses: Pass[] = [farLand, farWater, farWaterSurface];
