// What Minecraft's files hold besides blocks. Sunhewn does not play with it, but keeps it for copies and exports.
import { type Bounds, cellIndex, contains, isInBounds, SECTION_VOLUME } from '../core/coordinates';
import type { Entity } from './entity';
import { packBlocks } from './paletted-blocks';

/** A name for each cell of a section. An empty name means none. */
export interface NamedCells {
  palette: string[];
  /** At `cellIndex`; or 64 of them, one for each 4×4×4 blocks; or null when every cell has `palette[0]`. */
  indices: Uint8Array | Uint16Array | null;
}

/** By each section's y. */
export type NameLayer = ReadonlyMap<number, NamedCells>;

/** It is never changed, only replaced. */
export interface ColumnExtras {
  entities: readonly Entity[];
  biomes: NameLayer;
  /** A known block's name with the properties that a mod gave it, as in `minecraft:oak_fence[snowy=true]`. */
  properties: NameLayer;
}

export const NO_EXTRAS: ColumnExtras = { entities: [], biomes: new Map(), properties: new Map() };

export function isEmptyExtras({ entities, biomes, properties }: ColumnExtras): boolean {
  return entities.length + biomes.size + properties.size === 0;
}

export function nameAt(layer: NameLayer, x: number, y: number, z: number): string {
  const cells = layer.get(y >> 4);
  if (!cells?.indices) return cells?.palette[0] ?? '';
  const { palette, indices } = cells;
  const isFine = indices.length === SECTION_VOLUME;
  return palette[indices[isFine ? cellIndex(x, y, z) : ((y & 12) << 2) | (z & 12) | ((x & 12) >> 2)]];
}

// Scratch: each cell's place in the palette that is being built.
const places = new Uint16Array(SECTION_VOLUME);

/** A section of names, or null if none has any. `nameOf` is given each cell's place in its section. */
export function nameCells(nameOf: (x: number, y: number, z: number) => string): NamedCells | null {
  const names = new Map<string, number>();
  let [lastName, lastPlace]: [string | undefined, number] = [undefined, 0];
  for (let cell = 0; cell < SECTION_VOLUME; cell++) {
    const name = nameOf(cell & 15, cell >> 8, (cell >> 4) & 15);
    if (name !== lastName) names.set((lastName = name), (lastPlace = names.get(name) ?? names.size));
    places[cell] = lastPlace;
  }
  // Names are numbered as they first come, and so is a palette.
  return names.size === 1 && names.has('') ? null : { palette: [...names.keys()], indices: packBlocks(places).indices };
}

/** The layer of column `x`, `z`, with new names in a box. Where `nameOf` gives undefined, the old one stays. */
export function renamed(
  layer: NameLayer,
  box: Bounds,
  [columnX, columnZ]: [number, number],
  nameOf: (x: number, y: number, z: number) => string | undefined,
): NameLayer {
  const changed = new Map(layer);
  for (let sectionY = box.low[1] >> 4; sectionY <= box.high[1] >> 4; sectionY++) {
    const cells = nameCells((localX, localY, localZ) => {
      const [x, y, z] = [columnX * 16 + localX, sectionY * 16 + localY, columnZ * 16 + localZ];
      return (isInBounds(box, x, y, z) ? nameOf(x, y, z) : undefined) ?? nameAt(layer, x, y, z);
    });
    if (cells) changed.set(sectionY, cells);
    else changed.delete(sectionY);
  }
  return changed;
}

export function withoutBox(extras: ColumnExtras, box: Bounds, x: number, z: number): ColumnExtras {
  if (isEmptyExtras(extras)) return extras;
  const clear = (layer: NameLayer): NameLayer => (layer.size > 0 ? renamed(layer, box, [x, z], () => '') : layer);
  return {
    entities: extras.entities.filter(({ position }) => !contains(box, position)),
    biomes: clear(extras.biomes),
    properties: clear(extras.properties),
  };
}
