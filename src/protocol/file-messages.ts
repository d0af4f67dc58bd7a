// What the workers that read and write Minecraft's files are given, and give back. Blocks are whole state strings.
import type { Vec3 } from '../core/coordinates';
import type { BlockEntity } from '../engine/world/block-entity';
import type { Build } from '../engine/world/build';
import type { VerticalRange } from '../engine/world/column';
import type { MinecraftEntity } from '../engine/world/minecraft-entity';
import type { Tally } from '../io/counter';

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

export type { ExportedSchematic as Exported } from '../api/building';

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

/** Finding a dimension's range reads many chunks, but not all of a vast world's. */
export interface RangeHints {
  /** What it was found to be, so that none need be read. */
  range?: VerticalRange;
  /** Where the view will start, if not where Minecraft left it. The chunks there are among those that are read. */
  near?: Vec3;
}
