import { lookDirection } from '../core/camera';
import { type ColumnPosition, isWithinViewDistance } from '../core/coordinates';
import type { Viewpoint } from '../protocol/host-messages';

/** Columns this near may be walked into at any moment, whichever way the player faces. */
const ALWAYS_FIRST_COLUMNS = 2;
/** About half of a wide screen's field of view. */
const IN_VIEW_COSINE = 0.5;
/** A column out of view waits as long as one in view that is this many times as far. */
const OUT_OF_VIEW_PENALTY = 2.5;

/** The columns within the view distance: nearest and in view first. */
export function loadOrder({ columnX, columnZ, yaw, viewDistance }: Viewpoint): ColumnPosition[] {
  const [forwardX, , forwardZ] = lookDirection(yaw, 0);
  const columns: (ColumnPosition & { cost: number })[] = [];
  for (let z = -viewDistance; z <= viewDistance; z++) {
    for (let x = -viewDistance; x <= viewDistance; x++) {
      if (!isWithinViewDistance(x, z, viewDistance)) continue;
      const distance = Math.hypot(x, z);
      const urgent = distance <= ALWAYS_FIRST_COLUMNS || x * forwardX + z * forwardZ >= distance * IN_VIEW_COSINE;
      columns.push({ x: columnX + x, z: columnZ + z, cost: urgent ? distance : distance * OUT_OF_VIEW_PENALTY });
    }
  }
  return columns.sort((a, b) => a.cost - b.cost);
}
