// What Minecraft's files hold besides blocks. Sunhewn does not play with it, but keeps it for copies and exports.
import { type Bounds, cellIndex, contains, isInBounds, SECTION_VOLUME } from '../../core/coordinates';
import type { MinecraftEntity } from './minecraft-entity';
import { packBlocks } from './paletted-blocks';

/** A section's biomes by name, known or not. An empty name means that none is given. */
export interface BiomeSection {
  palette: string[];
  /** At `cellIndex`; or 64 of them, one for each 4×4×4 blocks; or null when every cell has `palette[0]`. */
  indices: Uint8Array | Uint16Array | null;
}

/** It is never changed, only replaced. */
export interface ColumnExtras {
  entities: readonly MinecraftEntity[];
  /** By each section's y. */
  biomes: ReadonlyMap<number, BiomeSection>;
}

export const NO_EXTRAS: ColumnExtras = { entities: [], biomes: new Map() };

export function isEmptyExtras({ entities, biomes }: ColumnExtras): boolean {
  return entities.length + biomes.size === 0;
}

export function biomeAt({ biomes }: ColumnExtras, x: number, y: number, z: number): string {
  const section = biomes.get(y >> 4);
  if (!section?.indices) return section?.palette[0] ?? '';
  const { palette, indices } = section;
  const isFine = indices.length === SECTION_VOLUME;
  return palette[indices[isFine ? cellIndex(x, y, z) : ((y & 12) << 2) | (z & 12) | ((x & 12) >> 2)]];
}

// Scratch: each cell's place in the palette that is being built.
const places = new Uint16Array(SECTION_VOLUME);

/** Null if no cell has a name. `nameOf` is given each cell's place in its section. */
export function packBiomes(nameOf: (x: number, y: number, z: number) => string): BiomeSection | null {
  const names = new Map<string, number>();
  let lastName: string | undefined;
  let lastPlace = 0;
  for (let cell = 0; cell < SECTION_VOLUME; cell++) {
    const name = nameOf(cell & 15, cell >> 8, (cell >> 4) & 15);
    if (name !== lastName) {
      lastPlace = names.get(name) ?? names.size;
      names.set((lastName = name), lastPlace);
    }
    places[cell] = lastPlace;
  }
  // Names are numbered as they first come, and so is a packed palette.
  return names.size === 1 && names.has('') ? null : { palette: [...names.keys()], indices: packBlocks(places).indices };
}

/** A column's extras with new biomes in a box. Where `nameOf` gives undefined, the old one stays. */
export function withBiomes(
  extras: ColumnExtras,
  box: Bounds,
  column: { x: number; z: number },
  nameOf: (x: number, y: number, z: number) => string | undefined,
): ColumnExtras {
  const biomes = new Map(extras.biomes);
  let hasChanged = false;
  for (let sectionY = box.low[1] >> 4; sectionY <= box.high[1] >> 4; sectionY++) {
    const section = packBiomes((localX, localY, localZ) => {
      const x = column.x * 16 + localX;
      const y = sectionY * 16 + localY;
      const z = column.z * 16 + localZ;
      const old = biomeAt(extras, x, y, z);
      const name = (isInBounds(box, x, y, z) ? nameOf(x, y, z) : undefined) ?? old;
      hasChanged ||= name !== old;
      return name;
    });
    if (section) biomes.set(sectionY, section);
    else biomes.delete(sectionY);
  }
  return hasChanged ? { ...extras, biomes } : extras;
}

/** The same for two that are alike in every way. */
export function entityKey({ id, position, nbt }: MinecraftEntity): string {
  return `${id} ${position.join()} ${nbt.join()}`;
}

/** Adds those that are not there already, or among `others`, in the same place and with the same tags. So pasting twice adds nothing. */
export function withEntities(
  extras: ColumnExtras,
  entities: readonly MinecraftEntity[],
  others: readonly MinecraftEntity[],
): ColumnExtras {
  if (entities.length === 0) return extras;
  const taken = new Set([...others, ...extras.entities].map(entityKey));
  const added = taken.size > 0 ? entities.filter((entity) => !taken.has(entityKey(entity))) : entities;
  return added.length > 0 ? { ...extras, entities: [...extras.entities, ...added] } : extras;
}

export function withoutBox(extras: ColumnExtras, box: Bounds, column: { x: number; z: number }): ColumnExtras {
  const cleared = extras.biomes.size > 0 ? withBiomes(extras, box, column, () => '') : extras;
  const entities = extras.entities.filter(({ position }) => !contains(box, position));
  return entities.length < extras.entities.length ? { ...cleared, entities } : cleared;
}
