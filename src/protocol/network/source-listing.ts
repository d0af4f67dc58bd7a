import type { VerticalRange } from '../../engine/world/column';

/** What a server has at `source/`, for a world on a Minecraft file. Each file lies under that address, by its id. */
export interface SourceListing {
  files: { id: number; path: string; size: number; modifiedAt: number }[];
  /** A client would have to read a thousand chunks to find these heights. */
  range: VerticalRange;
}
