import type { PresetName, Settings } from './settings';
import { cellBlocks, type FarReach, FINEST_LEVEL } from '../engine/world/far-tiles';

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
  /** The directions that a cell's bounced light is gathered from. A face takes half of them. */
  bounceRays: number;
  /** With `upscaling`, the least share of a picture's width and height that is drawn. */
  drawnShare: number;
  /** See `FarReach.detail`. */
  farDetail: number;
}

const LOW: Quality = {
  cascadeCount: 2,
  cascadeTexels: 1024,
  shadowReach: 64,
  shadowKernel: 3,
  reflectionSteps: 48,
  cloudSteps: 12,
  shaftSteps: 6,
  bounceRays: 24,
  drawnShare: 2 / 3,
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
    reflectionSteps: 64,
    cloudSteps: 18,
    shaftSteps: 8,
    bounceRays: 28,
    drawnShare: 7 / 12,
    farDetail: 72,
  },
  high: {
    cascadeCount: 4,
    cascadeTexels: 2048,
    shadowReach: 256,
    shadowKernel: 7,
    reflectionSteps: 128,
    cloudSteps: 28,
    shaftSteps: 12,
    bounceRays: 40,
    drawnShare: 0.725,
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
    bounceRays: 96,
    drawnShare: 3 / 4,
    farDetail: 160,
  },
};

/** Upscaling goes no further than it would on this screen, since a picture with fewer pixels needs them all. */
const UPSCALED_PIXELS = 1920 * 1080;
/** Drawing more than this would save too little to be worth its softness. */
const MOST_DRAWN_SHARE = 0.9;

export function drawnShare(quality: PresetName, pixels: number): number {
  const share = QUALITIES[quality].drawnShare * Math.max(Math.sqrt(UPSCALED_PIXELS / pixels), 1);
  return share > MOST_DRAWN_SHARE ? 1 : share;
}

export function farReach({ farDistance, quality, viewDistance }: Settings): FarReach {
  // Near terrain must end among the finest cells, which alone have seams.
  const leastDetail = ((viewDistance + 2) * 16) / cellBlocks(FINEST_LEVEL + 1);
  return { distance: farDistance, detail: Math.max(QUALITIES[quality].farDetail, leastDetail) };
}
