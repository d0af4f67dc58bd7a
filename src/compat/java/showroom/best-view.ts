// The side that a build is best seen from, and the time of day that lights it from there.
import { type Bounds, contains, sizeOfBounds, type Vec3 } from '../../../core/coordinates';
import { IS_OPAQUE } from '../../../engine/blocks/state-tables';
import { STATES } from '../../../engine/blocks/states';
import type { Outline } from '../../../protocol/subject';
import type { BuildColumns } from '../clipboard/build-columns';

const OUTWARD = { south: [0, 1], east: [1, 0], west: [-1, 0], north: [0, -1] };
type Side = keyof typeof OUTWARD;

interface View {
  yaw: number;
  hours: number;
}

/**
 * By a build's front. Each view shows that and a long side, with the sun well to one side of the camera, so that the two
 * differ. The sun is never in the north, and the evening's moon is in the south-east, so no view is from the north-west.
 */
const VIEWS: Record<Side, { wide: View; deep: View }> = {
  south: { wide: { yaw: 210, hours: 10.5 }, deep: { yaw: 132, hours: 12.5 } },
  east: { wide: { yaw: 146, hours: 8.75 }, deep: { yaw: 60, hours: 10 } },
  west: { wide: { yaw: 220, hours: 11 }, deep: { yaw: 228, hours: 15.5 } },
  north: { wide: { yaw: 50, hours: 9.5 }, deep: { yaw: 52, hours: 10 } },
};
/** A build that is this many times as long as it is wide, and taller at one end, is taken to face that way, as a church does. */
const NAVE_SLENDERNESS = 1.6;
const MAX_DOORS = 500;

/** The side from which most of its doors can be seen, if any can. Those low down count for more. */
function sideWithDoors(columns: BuildColumns, whole: Bounds): Side | null {
  const doors: Vec3[] = [];
  for (const [corner, { palette, indices }] of columns.placedSections()) {
    const isDoor = palette.map((state) => STATES[state].block.form === 'door');
    if (!isDoor.includes(true) || doors.length > MAX_DOORS) continue;
    indices?.forEach((place, cell) => {
      if (isDoor[place]) doors.push([corner[0] + (cell & 15), corner[1] + (cell >> 8), corner[2] + ((cell >> 4) & 15)]);
    });
  }
  const isSeen = ([x, y, z]: Vec3, [stepX, stepZ]: number[]): boolean => {
    // A door is passed through, so one that is only seen edge on does not count.
    if (IS_OPAQUE[columns.blockAt(x - stepX, y, z - stepZ)]) return false;
    for (; contains(whole, [x, y, z]); x += stepX, z += stepZ) if (IS_OPAQUE[columns.blockAt(x, y, z)]) return false;
    return true;
  };
  let [front, most]: [Side | null, number] = [null, 0];
  for (const [side, step] of Object.entries(OUTWARD)) {
    const weight = doors.reduce((sum, door) => sum + (isSeen(door, step) ? 1 / (door[1] + 8) : 0), 0);
    if (weight > most) [front, most] = [side as Side, weight];
  }
  return front;
}

function likelyFront({ low, high, parts }: Outline, width: number, depth: number): Side {
  if (width >= depth) return 'south';
  const topOf = (end: Bounds[]): number => end.reduce((top, part) => Math.max(top, part.high[1]), 0);
  const south = topOf(parts.filter((part) => part.high[2] > high[2] - depth / 4));
  const north = topOf(parts.filter((part) => part.low[2] < low[2] + depth / 4));
  return depth >= width * NAVE_SLENDERNESS && south > north ? 'south' : 'east';
}

export function bestView(columns: BuildColumns, outline: Outline): View {
  const [width, , depth] = sizeOfBounds(outline);
  const { wide, deep } = VIEWS[sideWithDoors(columns, outline) ?? likelyFront(outline, width, depth)];
  return width >= depth ? wide : deep;
}
