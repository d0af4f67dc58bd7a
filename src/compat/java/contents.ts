// What reading Minecraft's files gives. Blocks are whole state strings with today's names, unless it says otherwise.
import type { Pose } from '../../core/camera';
import type { Vec3 } from '../../core/coordinates';
import type { BlockEntity } from '../../engine/world/block-entity';
import type { Build } from '../../engine/world/build';
import type { VerticalRange } from '../../engine/world/column';
import type { MinecraftEntity } from '../../engine/world/minecraft-entity';

/** How many there are of each name. */
export type Tally = Record<string, number>;

/** Where WorldEdit pastes a schematic. */
export interface Placement {
  /** Its least corner in the world that it was copied from, where `//paste -o` puts it. */
  corner: Vec3;
  /** From the player to that corner, as `//paste` puts it. */
  offset: Vec3;
}

export interface ExportOptions {
  /** A Minecraft release such as `1.20.1`, in place of the one that the build came from. */
  version?: string;
  placement?: Placement;
  /** No `fullerVersion` is looked for, which takes several conversions. */
  skipsAdvice?: boolean;
}

export interface Schematic {
  format: string;
  build: Build;
  placement?: Placement;
  /** Mobs, paintings, item frames and the like, by id. */
  entities: Tally;
  /** The faults that did not stop it from opening. */
  notes: string[];
}

/** A schematic's file. */
export interface Exported {
  bytes: Uint8Array;
  /** The Minecraft release that it is for, as in `1.20.1`. */
  version: string;
  /** What that release cannot hold, each in a phrase such as `block minecraft:cherry_log, now air`. */
  losses: Tally;
  /** What is written but may not work as it did, as in `command, whose text is not converted`. */
  notes: Tally;
  /** A release to offer instead, which loses less. */
  fullerVersion?: string;
}

export interface NamedSection {
  palette: string[];
  /** At `cellIndex`, or null when every cell is `palette[0]`. Bytes, unless the palette is longer than 256. */
  indices: Uint8Array | Uint16Array | null;
}

/** A chunk. It is plain data, and shares no buffer with anything else. */
export interface NamedColumn {
  /** One for each of its dimension's range, from the bottom. */
  sections: NamedSection[];
  /** The biome at the surface of each 4×4 blocks, at `z * 4 + x`, as in `minecraft:plains`. */
  biomes: string[];
  /** The biome of each 4×4×4 blocks, at `(y * 4 + z) * 4 + x` from the bottom of the range. Unknown names are kept. */
  biomeCells: NamedSection;
  blockEntities: BlockEntity[];
  /** Those in its own list, and those in its namesake in `entities/`. */
  entities: MinecraftEntity[];
  /** 0 before 1.9. */
  dataVersion: number;
  /** The faults that did not stop it from being read. */
  notes: string[];
}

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

/** Finding a dimension's range reads many chunks, but not all of a vast world's. */
export interface RangeHints {
  /** What it was found to be, so that none need be read. */
  range?: VerticalRange;
  /** Where the view will start, if not where Minecraft left it. The chunks there are among those that are read. */
  near?: Vec3;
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
