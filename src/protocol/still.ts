import type { BlockEdit } from '../world/world';
import type { Launch } from './launch';
import type { Stats } from './stats';

/** One settled frame, as `sunhewn render` asks the page for it. */
export interface StillRequest {
  launch: Launch;
  width: number;
  height: number;
  /** The animation clock. */
  seconds: number;
  /** Blocks to set first. */
  edits?: BlockEdit[];
}

export type StillResult = { pngDataUrl: string; stats: Stats } | { error: string };

/** What `still.html` adds to its window. */
export interface StillPage {
  renderStill(request: StillRequest): Promise<StillResult>;
}
