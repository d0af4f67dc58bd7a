/** Where Gouraud-shaded terrain drops detail, in blocks from the eye. Its shader goes by blocks, and the page by sections. */
export const DETAIL_DISTANCES = {
  /** Further off, faces are merged. A leaf's holes are a pixel wide, so they are filled and the far side of its crown is left out. */
  DISTANT_BLOCKS: 40,
  /** Plants thin away between these two. */
  PLANTS_THIN_BLOCKS: 64,
  PLANTS_END_BLOCKS: 80,
};
