import type { Pass } from '../../graph/pass';
import { farLandPasses, farWater } from '../passes/far';
import farWaterSource from './far-water.frag.glsl?raw';

export const farPasses: Omit<Pass, 'writes'>[] = [
  ...farLandPasses,
  { ...farWater, fragment: farWaterSource, defines: { ...farWater.defines, HAS_USUAL_BED: true }, phase: 'gbuffers' },
];
