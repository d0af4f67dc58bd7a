// What reading Minecraft's files gives. Blocks are whole state strings with today's names, unless it says otherwise.
import type { Pose } from '../../core/camera';
import type { VerticalRange } from '../../engine/world/column';
import type { NamedColumn, RangeHints, Schematic } from '../../protocol/file-messages';

export interface Dimension {
  /** As in `minecraft:the_nether`. */
  id: string;
  range: VerticalRange;
  /** The x and z of each region file that is not empty. */
  regions: [x: number, z: number][];
  /** The faults that did not stop it, or its world, from opening. */
  notes: string[];
  /** The player's eye if they are here, else above the spawn, else somewhere open where there are finished chunks. */
  findStart(): Promise<Pose>;
  /** Null where there is no chunk, or an unfinished one. A bad one throws an `InputError` that names it and the cause. */
  readColumn(x: number, z: number): Promise<NamedColumn | null>;
  /** The same for a view from afar: it reads no other chunk, so old fences stay unjoined, and it gives no entities. */
  skimColumn(x: number, z: number): Promise<NamedColumn | null>;
  /** The same chunks, in the order that is quickest to read them in. */
  inFileOrder(chunks: [x: number, z: number][]): Promise<[x: number, z: number][]>;
  /** Text that changes whenever what `skimColumn` gives in these regions may have. It is far quicker than reading them. */
  stamp(regions: [x: number, z: number][]): Promise<string>;
}

export interface MinecraftWorld {
  format: string;
  /** Its own, from `level.dat`, or else its file's. */
  name: string;
  /** The same for the same world, as a folder or a zip, and after it has been played on in Minecraft. */
  identity: string;
  /** The ids of those that have regions. The player's comes first. */
  dimensions: string[];
  openDimension(id: string, hints?: RangeHints): Promise<Dimension>;
}

/** What an input turned out to be. Packs and Sunhewn's own files are read elsewhere. */
export type Contents =
  | { kind: 'world'; world: MinecraftWorld }
  | { kind: 'schematic'; schematic: Schematic }
  | { kind: 'sunhewnWorld' | 'resourcePack' | 'shaderPack' };
