// A chunk's tags, in every layout since 1.2. Until 1.18 they were under `Level`, and had capitals.
import { SECTION_VOLUME } from '../../../core/coordinates';
import { InputError } from '../../../core/input-error';
import type { BlockEntity } from '../../../world/block-entity';
import { packBlocks } from '../../../world/paletted-blocks';
import type { NamedSection } from '../contents';
import { BEFORE_ANVIL, damaged } from '../faults';
import { checkLimit, MAX_BLOCK_ENTITIES } from '../limits';
import type { Compound, List, NbtArray } from '../nbt/compound';
import { bitsFor, paddedLongCount, unpackPadded, unpackSpanning } from '../nbt/packed-longs';
import { withoutNamespace } from '../state-text';
import { idIn, readPalette, toBlockEntity } from '../stored-tags';
import { numericState } from '../upgrade/numeric-ids';
import { PADDED_LONGS } from '../versions';

const FINISHED = ['full', 'fullchunk', 'postprocessed'];
/** The stages before trees and ores, through all their names. */
const BARE = /^(empty|structure_\w+|biomes|base|noise|surface|(liquid_)?carve(d|rs))$/;
/** The lowest and the highest that a data pack can ask for. */
const [MIN_SECTION, MAX_SECTION] = [-127, 126];

const scratch = new Uint16Array(SECTION_VOLUME);

function unpack(data: NbtArray, paletteLength: number, dataVersion: number): void {
  const longCount = data.bytes.length / 8;
  // Converters are loose about both the version and the width, so the array's length has the last word.
  for (let bits = bitsFor(paletteLength, 4); bits <= 16; bits++) {
    const fitsPadded = longCount === paddedLongCount(SECTION_VOLUME, bits);
    const fitsSpanning = longCount === bits * 64;
    if (fitsPadded && (dataVersion >= PADDED_LONGS || !fitsSpanning)) return unpackPadded(data.view, bits, scratch);
    if (fitsSpanning) return unpackSpanning(data.view, 0, bits, scratch);
  }
  throw damaged('a section has the wrong number of blocks');
}

function readPaletted(list: List, data: NbtArray | undefined, dataVersion: number): NamedSection {
  const palette = readPalette(list);
  if (palette.length === 1) return { palette, indices: null };
  if (!data) throw damaged('a section has a palette but no blocks');
  unpack(data, palette.length, dataVersion);
  for (let cell = 0; cell < SECTION_VOLUME; cell++)
    if (scratch[cell] >= palette.length) throw damaged('one of its blocks is not in its palette');
  return { palette, indices: palette.length <= 256 ? new Uint8Array(scratch) : scratch.slice() };
}

function readNumeric(ids: Uint8Array, tags: Compound): NamedSection {
  const [data, high] = ['Data', 'Add'].map((name) => tags.array(name)?.bytes ?? new Uint8Array(SECTION_VOLUME / 2));
  if (ids.length !== SECTION_VOLUME || data.length * 2 !== SECTION_VOLUME || high.length !== data.length)
    throw damaged('a section has the wrong number of blocks');
  for (let cell = 0; cell < SECTION_VOLUME; cell++) {
    const shift = (cell & 1) * 4;
    scratch[cell] = (((high[cell >> 1] >> shift) & 15) << 12) | (ids[cell] << 4) | ((data[cell >> 1] >> shift) & 15);
  }
  const { palette, indices } = packBlocks(scratch);
  return { palette: palette.map(numericState), indices };
}

export class Chunk {
  readonly tags: Compound;
  /** Null before 1.9. */
  readonly dataVersion: number | null;
  /** By height. Those with only light are left out. */
  readonly sectionTags = new Map<number, Compound>();

  constructor(root: Compound) {
    this.tags = root.compound('Level') ?? root;
    this.dataVersion = root.integer('DataVersion') ?? null;
    if (this.tags.array('Blocks')) throw new InputError(BEFORE_ANVIL);
    for (const section of this.tags.compounds(this.tags.has('sections') ? 'sections' : 'Sections')) {
      const y = section.integer('Y');
      const hasBlocks = section.has('block_states') || section.has('Palette') || section.has('Blocks');
      if (hasBlocks && y !== undefined && y >= MIN_SECTION && y <= MAX_SECTION) this.sectionTags.set(y, section);
    }
  }

  /** It came from before 1.13, and Minecraft has not yet joined its fences and stairs to their neighbours. */
  get awaitsShaping(): boolean {
    const upgrade = this.tags.compound('UpgradeData');
    return Boolean(upgrade?.integer('Sides') || upgrade?.compound('Indices')?.size);
  }

  /** Old terrain that waits for an upgrade has an early status, but is whole. */
  get isFinished(): boolean {
    const status = withoutNamespace(this.tags.string('Status') ?? 'full');
    if (FINISHED.includes(status)) return true;
    const retrogen = this.tags.compound('below_zero_retrogen');
    if (retrogen) return !BARE.test(withoutNamespace(retrogen.string('target_status') ?? ''));
    return this.awaitsShaping && !BARE.test(status);
  }

  /** As stored, in buffers of its own. */
  readSection(y: number): NamedSection | null {
    const tags = this.sectionTags.get(y);
    const states = tags?.compound('block_states');
    const palette = states?.list('palette') ?? tags?.list('Palette');
    if (palette?.length)
      return readPaletted(palette, states?.array('data') ?? tags?.array('BlockStates'), this.dataVersion ?? 0);
    const ids = tags?.array('Blocks');
    return tags && ids ? readNumeric(ids.bytes, tags) : null;
  }

  /** As in Minecraft, a chunk lies where its region puts it, wherever it was first saved. */
  readBlockEntities(chunkX: number, chunkZ: number): BlockEntity[] {
    const entities: BlockEntity[] = [];
    for (const tag of this.tags.compounds(this.tags.has('block_entities') ? 'block_entities' : 'TileEntities')) {
      const [cell, id] = [tag.ownCell(), idIn(tag)];
      // The generator leaves a `DUMMY` for one that it has not made yet.
      if (!cell || !id || id === 'minecraft:dummy' || !this.sectionTags.has(Math.floor(cell[1] / 16))) continue;
      const [x, z] = [chunkX * 16 + (cell[0] & 15), chunkZ * 16 + (cell[2] & 15)];
      const count = entities.push(toBlockEntity(tag, [x, cell[1], z], id, this.dataVersion ?? 0));
      checkLimit(count, MAX_BLOCK_ENTITIES, 'block entities');
    }
    return entities;
  }
}

/** Those in a chunk, or in its namesake in `entities/`. */
export function entitiesIn(tags: Compound): Iterable<Compound> {
  return tags.compounds(tags.has('entities') ? 'entities' : 'Entities');
}
