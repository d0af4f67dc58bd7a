import type { ColumnBlocks } from '../../../common/column-blocks';
import type { Gap } from '../gap';
import type { Architecture, HallShape } from './shape';

/** What a style knows of the block column that it dresses. */
export interface Spot {
  /** Noise of about -1 to 1, in patches a few blocks wide. */
  patch: number;
  /** The same, three times as broad. */
  vein: number;
  /** On the landing or the entrance's path, where nothing may stand or hang in the way. */
  isPath: boolean;
  /** Between the landing and the hall's middle, where little should hide the view. */
  isInView: boolean;
  /** The gap is the hall itself, and not a cave or tunnel near it. */
  isHall: boolean;
  /** In the hall, no floor beside it is lower, so that the sides of its top block are hidden. */
  isLevel: boolean;
  /** In the hall, rock encloses the block over its ceiling. */
  isEnclosed: boolean;
  /** It is on the flank of a pillar or a cone. */
  isFlank: boolean;
  /** A cone hangs here. */
  isConeTip: boolean;
}

/** What sets one kind of hall apart. */
export interface HallStyle extends Architecture {
  /** The share of its terraces that hold pools, from 0 for none. */
  pools: number;
  /** The beds of its walls, from the bottom up. They repeat. */
  beds: readonly number[];
  /** The block under a pool's water. */
  poolBed(roll: number): number;
  /** Draws what spans many block columns. */
  furnish?(shape: HallShape, blocks: ColumnBlocks): void;
  dress(gap: Gap, spot: Spot): void;
}

/** Beds from pairs of a block and its thickness. */
export function bedsOf(...layers: [state: number, blocks: number][]): number[] {
  return layers.flatMap(([state, blocks]) => Array<number>(blocks).fill(state));
}
