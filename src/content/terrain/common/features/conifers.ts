import { SPRUCE } from '../palette';
import type { Brush, Shape } from './brush';

/** A level whorl of leaves around a trunk that is `width` logs wide. */
function drawWhorl(brush: Brush, y: number, radius: number, width: number, leaves: number): void {
  const centre = (width - 1) / 2;
  for (let z = Math.ceil(centre - radius); z <= centre + radius; z++) {
    for (let x = Math.ceil(centre - radius); x <= centre + radius; x++) {
      const outward = ((x - centre) * (x - centre) + (z - centre) * (z - centre)) / (radius * radius);
      if (outward > 1 || (radius > 2 && outward > 0.7 && brush.rollAt(x, y, z) < 0.25)) continue;
      brush.leaf(x, y, z, leaves);
    }
  }
}

/** A cone of tiers. `bareShare` of the trunk stands clear below them. */
export function conifer(
  minHeight: number,
  maxHeight: number,
  maxRadius: number,
  bareShare: number,
  width = 1,
  leaves = SPRUCE.leaves,
): Shape {
  return {
    reach: Math.ceil(maxRadius) + 1,
    maxSlope: width === 1 ? 1.25 : 0.7,
    crown: {
      leaves,
      radius: maxRadius * 0.85,
      top: minHeight,
    },
    draw(brush, random) {
      const height = random.integer(minHeight, maxHeight);
      const baseRadius = maxRadius * (0.35 + (0.65 * height) / maxHeight);
      const lowest = Math.round(height * bareShare * random.between(0.8, 1.2));
      const tierBlocks = height > 15 ? 3 : 2;
      for (let corner = 0; corner < width * width; corner++) {
        brush.trunk(corner & 1, corner >> 1, height - (corner === 0 ? 2 : 7), SPRUCE);
      }
      for (let y = height - 1; y <= height + 1; y++) brush.leaf(0, y, 0, leaves);
      for (let y = height - 1; y >= lowest; y--) {
        const down = height - 1 - y;
        const outline = 1 + ((baseRadius - 1) * down) / (height - 1 - lowest);
        // Each tier is widest at its foot, so that the one below shows as a shelf.
        const tuck = ((tierBlocks - (down % tierBlocks)) % tierBlocks) / (tierBlocks - 1);
        const trunkWidth = down > 4 ? width : 1;
        drawWhorl(brush, y, Math.max(1, outline * (1 - 0.55 * tuck)) + (trunkWidth - 1) * 0.6, trunkWidth, leaves);
      }
    },
  };
}

export const YOUNG_SPRUCE = conifer(6, 9, 2.9, 0.2);
export const SPRUCE_TREE = conifer(11, 18, 4.4, 0.2);
export const GIANT_SPRUCE = conifer(22, 29, 5.8, 0.24, 2);
