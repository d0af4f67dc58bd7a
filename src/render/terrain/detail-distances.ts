import type { Vec3 } from '../../core/coordinates';

/** Where Gouraud-shaded terrain drops detail, in blocks from the eye. Its shader goes by blocks, and the page by sections. */
export const DETAIL_DISTANCES = {
  /** Further off, faces are merged. A leaf's holes are a pixel wide, so they are filled and the far side of its crown is left out. */
  DISTANT_BLOCKS: 40,
  /** Plants thin away between these two. */
  PLANTS_THIN_BLOCKS: 64,
  PLANTS_END_BLOCKS: 80,
};

/** Further than any block that is drawn. */
export const NO_END = 100_000;

/** How far off a leaf's texel is three quarters of a pixel wide, which at 1080p is 65 blocks. A smaller picture has about the same. */
export function leafHolesEnd(projectionScale: number, heightPixels: number): number {
  return Math.ceil(Math.max((projectionScale * heightPixels) / 24, 64)) | 0;
}

/** Whether all of a section is more than so many blocks from the eye. */
export function liesBeyond({ position }: { position: Vec3 }, eye: Vec3, blocks: number): boolean {
  let squared = 0;
  for (let axis = 0; axis < 3; axis++) squared += Math.max(Math.abs(position[axis] * 16 + 8 - eye[axis]) - 8, 0) ** 2;
  return squared > blocks * blocks;
}
