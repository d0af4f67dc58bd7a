/**
 * A column of the world, 16 blocks square, for a generator to fill. Its methods count x and z from its least corner,
 * and y as the world does. Whatever lies outside it is left out, so each column can draw the whole of a tree that
 * crosses a border. Fractions are rounded down.
 */
export interface ColumnWriter {
  /** Its least corner in the world. */
  readonly x: number;
  readonly z: number;
  /** `state` is a block such as `stone` or `oak_log[axis=x]`. It is set as given, so a fence does not join the next. */
  set(x: number, y: number, z: number, state: string): void;
  /** The corners may come in either order, and both are included. */
  fill(x1: number, y1: number, z1: number, x2: number, y2: number, z2: number, state: string): void;
  /** What has been set there, or `air`. */
  get(x: number, y: number, z: number): string;
}

/**
 * Fills a column. It must give the same blocks whenever it is called for the same place, since only edits are saved.
 * If it throws, the column is left empty, and the game's `error` event says why.
 */
export type Generate = (column: ColumnWriter) => void | Promise<void>;
