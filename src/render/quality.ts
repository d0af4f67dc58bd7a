import type { PresetName, Settings } from '../protocol/settings';
import { cellBlocks, type FarReach, FINEST_LEVEL } from '../world/far-tiles';

/** What each level of the `quality` setting spends. */
export interface Quality {
  cascadeCount: number;
  cascadeTexels: number;
  /** Shadows end this many blocks from the eye, or at the view distance. */
  shadowReach: number;
  /** The side of the PCF kernel, in texels. Odd. */
  shadowKernel: number;
  reflectionSteps: number;
  cloudSteps: number;
  shaftSteps: number;
  /** See `FarReach.detail`. */
  farDetail: number;
}

const LOW: Quality = {
  cascadeCount: 2,
  cascadeTexels: 1024,
  shadowReach: 64,
  shadowKernel: 3,
  reflectionSteps: 96,
  cloudSteps: 12,
  shaftSteps: 6,
  farDetail: 40,
};

export const QUALITIES: Record<PresetName, Quality> = {
  minimal: LOW,
  low: LOW,
  medium: {
    cascadeCount: 3,
    cascadeTexels: 1536,
    shadowReach: 144,
    shadowKernel: 5,
    reflectionSteps: 192,
    cloudSteps: 18,
    shaftSteps: 8,
    farDetail: 72,
  },
  high: {
    cascadeCount: 4,
    cascadeTexels: 2048,
    shadowReach: 256,
    shadowKernel: 7,
    reflectionSteps: 384,
    cloudSteps: 28,
    shaftSteps: 12,
    farDetail: 104,
  },
  ultra: {
    cascadeCount: 4,
    cascadeTexels: 3072,
    shadowReach: 384,
    shadowKernel: 7,
    reflectionSteps: 768,
    cloudSteps: 48,
    shaftSteps: 20,
    farDetail: 160,
  },
};

export function farReach({ farDistance, quality, viewDistance }: Settings): FarReach {
  // Near terrain must end among the finest cells, which alone have seams.
  const leastDetail = ((viewDistance + 2) * 16) / cellBlocks(FINEST_LEVEL + 1);
  return { distance: farDistance, detail: Math.max(QUALITIES[quality].farDetail, leastDetail) };
}
