// A section's blocks: as a palette of states since 1.13, and before that as numeric ids, which several mods widen.
import { SECTION_VOLUME } from '../../../core/coordinates';
import { InputError } from '../../../core/input-error';
import { viewOf } from '../../../io/bytes';
import { damaged } from '../../../io/faults';
import { type Compound, List, NbtArray } from '../nbt/compound';
import { bitsFor, paddedLongCount, unpackNibbles, unpackPadded, unpackSpanning } from '../nbt/packed-longs';
import { Tag } from '../nbt/tags';
import { AIR_STATE, VANILLA, withoutNamespace } from '../state-text';
import { readPalette } from '../stored-tags';
import { LEGACY_IDS } from '../upgrade/numeric-ids';
import { PADDED_LONGS } from '../versions';
import type { NamesById } from './forge-registry';
import type { NamedSection } from '../../../protocol/file-messages';

/** An array that holds some bits of each block's id or data: its name, how many bits, and the lowest of them. */
type Part = [name: string, bits: 4 | 8 | 16, shift: number];

/** Minecraft's own come first. `Add2` is from NotEnoughIDs for 1.12, and the rest are from EndlessIDs. */
const ID_PARTS: Part[] = [
  ['Blocks', 8, 0],
  ['Add', 4, 8],
  ['Add2', 4, 12],
  ['BlocksB2Hi', 4, 12],
  ['BlocksB3', 8, 16],
];
const DATA_PARTS: Part[] = [
  ['Data', 4, 0],
  ['Data1High', 4, 4],
  ['Data2', 8, 8],
];
/** NotEnoughIDs for 1.7 writes these, and may write Minecraft's own beside them, with only the low bits. */
const WHOLE_IDS: Part = ['Blocks16', 16, 0];
const WHOLE_DATA: Part = ['Data16', 16, 0];
const KNOWN_PARTS = new Set([...ID_PARTS, ...DATA_PARTS, WHOLE_IDS, WHOLE_DATA].map(([name]) => name));
const MAX_TAGS_NAMED = 8;

const scratch = new Uint16Array(SECTION_VOLUME);
const byteScratch = new Uint8Array(SECTION_VOLUME);
const byteScratchWords = viewOf(byteScratch);
const [ids, data] = [new Uint32Array(SECTION_VOLUME), new Uint32Array(SECTION_VOLUME)];

const wrongLength = (): InputError => damaged('a section has the wrong number of blocks');
const notInPalette = (): InputError => damaged('one of its blocks is not in its palette');

/** The names of its arrays, lists and compounds that are not empty, apart from light and biomes. */
function bulkyTags(tags: Compound): string[] {
  return [...tags.entries()].flatMap(([name, value]) => {
    if (typeof value !== 'object' || /light|biome/i.test(name)) return [];
    const size = value instanceof NbtArray ? value.byteLength : value instanceof List ? value.length : value.size;
    return size > 0 ? [name] : [];
  });
}

export function unknownLayout(tags: Compound): InputError {
  const names = bulkyTags(tags).slice(0, MAX_TAGS_NAMED).join(', ');
  return new InputError(`keeps its blocks in a layout that Sunhewn does not read (${names || 'no sections'})`);
}

/** One that is not understood counts, so that reading it fails and it is never taken for air. */
export function holdsBlocks(section: Compound): boolean {
  return section.has('block_states') || section.has('Blocks') || bulkyTags(section).length > 0;
}

function withIndices(palette: string[]): NamedSection {
  if (palette.length === 1) return { palette, indices: null };
  return { palette, indices: palette.length <= 256 ? new Uint8Array(scratch) : scratch.slice() };
}

function unpack(longs: NbtArray, paletteLength: number, dataVersion: number): void {
  const longCount = longs.bytes.length / 8;
  // Converters are loose about both the version and the width, so the array's length has the last word.
  for (let bits = bitsFor(paletteLength, 4); bits <= 16; bits++) {
    const fitsPadded = longCount === paddedLongCount(SECTION_VOLUME, bits);
    const fitsSpanning = longCount === bits * 64;
    if (fitsPadded && (dataVersion >= PADDED_LONGS || !fitsSpanning)) return unpackPadded(longs.view, bits, scratch);
    if (fitsSpanning) return unpackSpanning(longs.view, bits, scratch);
  }
  throw wrongLength();
}

function readNibbles(palette: string[], longs: NbtArray): NamedSection {
  unpackNibbles(longs.view, byteScratchWords);
  // Adding this to four indices at once carries into the fifth bit of any that is too high.
  const headroom = (16 - palette.length) * 0x01010101;
  let sums = 0;
  for (let at = 0; at < SECTION_VOLUME; at += 4) sums |= byteScratchWords.getInt32(at, true) + headroom;
  if (sums & 0x10101010) throw notInPalette();
  return { palette, indices: byteScratch.slice() };
}

function readPaletted(list: List, longs: NbtArray | undefined, dataVersion: number): NamedSection {
  const palette = readPalette(list);
  if (palette.length === 1) return withIndices(palette);
  if (!longs) throw damaged('a section has a palette but no blocks');
  if (palette.length <= 16 && longs.bytes.length === SECTION_VOLUME / 2) return readNibbles(palette, longs);
  unpack(longs, palette.length, dataVersion);
  const { length } = palette;
  for (let cell = 0; cell < SECTION_VOLUME; cell++) if (scratch[cell] >= length) throw notInPalette();
  return withIndices(palette);
}

function joinParts(tags: Compound, parts: Part[], out: Uint32Array): void {
  out.fill(0);
  for (const [name, bits, shift] of parts) {
    const bytes = tags.array(name)?.bytes;
    if (!bytes) continue;
    if (bytes.length * 8 !== SECTION_VOLUME * bits) throw wrongLength();
    for (let cell = 0; cell < SECTION_VOLUME; cell++) {
      if (bits === 4) out[cell] |= ((bytes[cell >> 1] >> ((cell & 1) * 4)) & 15) << shift;
      else if (bits === 8) out[cell] |= bytes[cell] << shift;
      else out[cell] = (bytes[cell * 2] << 8) | bytes[cell * 2 + 1];
    }
  }
}

/** JustEnoughIDs makes each `id << 4 | data` a place in a palette of the true ones. */
function lookUp({ view }: NbtArray): void {
  for (let cell = 0; cell < SECTION_VOLUME; cell++) {
    const at = ((ids[cell] << 4) | data[cell]) * 4;
    if (at >= view.byteLength) throw notInPalette();
    const key = view.getUint32(at);
    ids[cell] = key >>> 4;
    data[cell] = key & 15;
  }
}

/** Forge may have given one of Minecraft's ids to a mod's block, and another id to Minecraft's. */
function stateOf(storedId: number, value: number, names: NamesById): string {
  const name = names.get(storedId);
  const id = name ? name.startsWith(VANILLA) && LEGACY_IDS.get(withoutNamespace(name)) : storedId;
  if (id === 0) return AIR_STATE;
  return `${id ? `legacy:id_${id}` : name}[data=${value}]`;
}

function readNumeric(tags: Compound, names: NamesById): NamedSection {
  const isUnknownPart = (name: string): boolean => /^(Add|Block|Data)/.test(name) && !KNOWN_PARTS.has(name);
  const truePalette = tags.array('Palette');
  if (bulkyTags(tags).some(isUnknownPart) || (truePalette && truePalette.type !== Tag.intArray))
    throw unknownLayout(tags);
  joinParts(tags, tags.has(WHOLE_IDS[0]) ? [WHOLE_IDS] : ID_PARTS, ids);
  joinParts(tags, tags.has(WHOLE_DATA[0]) ? [WHOLE_DATA] : DATA_PARTS, data);
  if (truePalette) lookUp(truePalette);
  const palette: string[] = [];
  const places = new Map<number, number>();
  for (let cell = 0; cell < SECTION_VOLUME; cell++) {
    // Most blocks are the same as the one before.
    if (cell > 0 && ids[cell] === ids[cell - 1] && data[cell] === data[cell - 1]) {
      scratch[cell] = scratch[cell - 1];
      continue;
    }
    const key = ids[cell] * 0x10000 + data[cell];
    let place = places.get(key);
    if (place === undefined) places.set(key, (place = palette.push(stateOf(ids[cell], data[cell], names)) - 1));
    scratch[cell] = place;
  }
  return withIndices(palette);
}

/** As stored, in buffers of its own. `names` are those that Forge has for numeric ids. */
export function readSection(tags: Compound, dataVersion: number, names: NamesById): NamedSection {
  const states = tags.compound('block_states');
  const palette = states?.list('palette') ?? tags.list('Palette');
  if (palette?.length) return readPaletted(palette, states?.array('data') ?? tags.array('BlockStates'), dataVersion);
  if (tags.array('Blocks') ?? tags.array(WHOLE_IDS[0])) return readNumeric(tags, names);
  if (states && bulkyTags(states).length === 0) return withIndices([AIR_STATE]);
  throw unknownLayout(states ?? tags);
}
