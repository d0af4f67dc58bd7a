/**
 * Minecraft draws chests, beds, signs and the like from one large picture each. Sunhewn has a tile for each face, and
 * a cut says which part of such a sheet fills which part of the tile when a resource pack has the sheet.
 */
export interface SheetCut {
  /** Under `textures/` and without `.png`, as in `entity/chest/normal`. */
  sheet: string;
  /** The width of Minecraft's own, in whose texels `from` is measured. */
  sheetWidth: number;
  /** Left, top, right, bottom. Edges that are swapped mirror it. */
  from: readonly [number, number, number, number];
  /** Left, top, right, bottom, in sixteenths of the tile. */
  to: readonly [number, number, number, number];
  /** Quarter turns clockwise, after any mirroring. */
  turns?: number;
}

/** By the tile's name. Later cuts are drawn over earlier ones. */
export type SheetCuts = Record<string, SheetCut[]>;
