/** Axes are Minecraft's: x east, y up, z south. */
export type Vec3 = [number, number, number];

/** Unlike `Math.hypot`, it gives the same result on every JavaScript engine. */
export function lengthAcross(east: number, south: number): number {
  return Math.sqrt(east * east + south * south);
}

/** As on a map: heights do not count. */
export function distanceAcross(a: Vec3, b: Vec3): number {
  return lengthAcross(a[0] - b[0], a[2] - b[2]);
}

export const SECTION_SIZE = 16;
export const SECTION_VOLUME = 4096;

/** How far from the origin a position may lie, in blocks. Block coordinates stay well inside 32 bits. */
export const WORLD_LIMIT = 30_000_000;

/** A cell's place in its section, from world or local coordinates: x runs fastest, then z, then y. */
export function cellIndex(x: number, y: number, z: number): number {
  return ((y & 15) << 8) | ((z & 15) << 4) | (x & 15);
}

/** The column or section coordinate that holds a position. */
export function toSection(position: number): number {
  return Math.floor(position) >> 4;
}

/** A column, by the block coordinates of its least corner divided by 16. */
export interface ColumnPosition {
  x: number;
  z: number;
}

const COLUMN_KEY_SPAN = 0x800000;

/** One number for a column's coordinates, unique inside `WORLD_LIMIT`. */
export function columnKey(columnX: number, columnZ: number): number {
  return columnX * COLUMN_KEY_SPAN + columnZ;
}

export function columnOfKey(key: number): [number, number] {
  const columnX = Math.round(key / COLUMN_KEY_SPAN);
  return [columnX, key - columnX * COLUMN_KEY_SPAN];
}

/** Whether a column this far from the eye's column is drawn. The drawn columns form a disc. */
export function isWithinViewDistance(offsetX: number, offsetZ: number, viewDistance: number): boolean {
  return offsetX * offsetX + offsetZ * offsetZ <= viewDistance * (viewDistance + 1);
}

/** Columns stay loaded this far past that disc. A mesh just past it may be edited, and remeshing needs its diagonal neighbours. */
export const LOADED_MARGIN_COLUMNS = 3;

/** How many columns of that disc lie on each side of the middle one, in a row of it. */
export function halfRowAt(offsetZ: number, viewDistance: number): number {
  return Math.floor(Math.sqrt(viewDistance * (viewDistance + 1) - offsetZ * offsetZ));
}

/** A box of blocks by its least and greatest, both inside it. */
export interface Bounds {
  low: Vec3;
  high: Vec3;
}

export function boundsBetween(a: Vec3, b: Vec3): Bounds {
  const [low, high] = [Math.min, Math.max].map((pick) => a.map((value, axis) => pick(value, b[axis])) as Vec3);
  return { low, high };
}

/** Of at least one box. It shares no corner with them, so it may be changed. */
export function boundsAround(boxes: Bounds[]): Bounds {
  return boxes.reduce(
    (all, { low, high }) => ({
      low: boundsBetween(all.low, low).low,
      high: boundsBetween(all.high, high).high,
    }),
    boxes[0],
  );
}

export function boundsFrom(low: Vec3, size: Vec3): Bounds {
  return { low, high: low.map((value, axis) => value + size[axis] - 1) as Vec3 };
}

/** Whether the position lies in one of the box's blocks. */
export function contains(box: Bounds, [x, y, z]: Vec3): boolean {
  return isInBounds(box, Math.floor(x), Math.floor(y), Math.floor(z));
}

export function sizeOfBounds({ low, high }: Bounds): Vec3 {
  return low.map((value, axis) => high[axis] - value + 1) as Vec3;
}

export function isInBounds({ low, high }: Bounds, x: number, y: number, z: number): boolean {
  return x >= low[0] && x <= high[0] && y >= low[1] && y <= high[1] && z >= low[2] && z <= high[2];
}

/** A cell's place in its column, from world coordinates. */
export function placeInColumn(x: number, y: number, z: number): number {
  return (y << 8) | ((z & 15) << 4) | (x & 15);
}

/** A cell's world coordinates, from its `placeInColumn`. */
export function inColumn({ x, z }: ColumnPosition, place: number): Vec3 {
  return [x * 16 + (place & 15), place >> 8, z * 16 + ((place >> 4) & 15)];
}
