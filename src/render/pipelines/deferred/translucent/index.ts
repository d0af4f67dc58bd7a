import { byName, type Pass } from '../../../graph/pass';
import { farWater } from '../../passes/far';
import { outline, translucentHeldBlock, translucentTerrain } from '../../passes/translucent';
import { LIGHT_AND_FOG } from '../lighting';
import farWaterSource from './far-water.frag.glsl?raw';
import translucentSource from './translucent.frag.glsl?raw';

/** What `water-surface.glsl` samples. */
const WATER_INPUTS = byName('opaqueDepth', 'opaqueColor', 'waterPath', 'reflectedSky');

const copyDepth: Pass = {
  name: 'copyDepth',
  phase: 'translucent',
  writes: ['sceneColor'],
  depth: { target: 'sceneDepth', startsFrom: 'opaqueDepth' },
};

const overScene = (pass: Omit<Pass, 'writes'>, fragment: string, depth: Partial<Pass['depth']>): Pass => ({
  ...pass,
  fragment,
  reads: { ...pass.reads, ...LIGHT_AND_FOG, ...WATER_INPUTS },
  writes: ['sceneColor'],
  depth: { ...depth, target: 'sceneDepth' },
});

export const translucentPasses: Pass[] = [
  copyDepth,
  // Its quads overlap, so they are not blended: each pixel mixes in what lies behind it itself.
  overScene(farWater, farWaterSource, farWater.depth),
  overScene(translucentTerrain, translucentSource, { mode: 'writeOnly' }),
  { ...outline, writes: ['sceneColor'], depth: { target: 'opaqueDepth', mode: 'testOnly' } },
  overScene(translucentHeldBlock, translucentSource, { mode: 'writeOnly' }),
];
