import { InputError } from '../../../core/input-error';
import type { ByteSource, OnNote, OnProgress } from '../../../io/files';
import { unreadMessage } from '../../../io/unread-formats';
import { naming, noting } from '../../../io/faults';
import { MAX_FILE_BYTES, MEGABYTE } from '../../../io/limits';
import { NbtFile } from '../nbt/nbt-file';
import { readLitematic } from './litematic';
import { readMcEdit } from './mcedit';
import { readSponge } from './sponge';
import type { StoredBuild } from './stored-build';
import { readStructure } from './structure';

/** Other formats that are NBT, by a tag at their root. */
const UNREAD_BY_TAG = Object.entries({
  BlockArray: 'a ClassicWorld map (.cw)',
  Environment: 'a Minecraft Indev level (.mclevel)',
  size_x: 'a Structurize blueprint (.blueprint)',
  xPos: 'one chunk without its region (.mcc)',
  Level: 'one chunk without its world',
});

function parse(file: NbtFile, onProgress?: OnProgress, onNote?: OnNote): StoredBuild {
  const tags = file.root.compound('Schematic') ?? file.root;
  const regions = tags.compound('Regions');
  if (regions) return readLitematic(file, regions, onProgress);
  if (tags.array('Blocks')) return readMcEdit(file, tags, onProgress);
  if (tags.has('Width') || tags.has('BlockData')) return readSponge(file, tags, onProgress, onNote);
  if (tags.has('size') && tags.has('blocks')) return readStructure(tags, onProgress);
  if (tags.compound('Data')?.has('LevelName'))
    throw new InputError('is a world’s level.dat, which holds no blocks; open the whole folder that it is in');
  const unread = UNREAD_BY_TAG.find(([tag]) => tags.has(tag));
  throw new InputError(unread ? unreadMessage(unread[1]) : 'is NBT, but not a schematic, a litematic or a structure');
}

/** Tells the format from the tags. Every message starts with `name`. */
export async function readSchematic(
  name: string,
  source: ByteSource,
  onProgress?: OnProgress,
  onNote?: OnNote,
): Promise<StoredBuild> {
  if (source.size > MAX_FILE_BYTES)
    throw new InputError(`${name} is too large: a schematic’s file may be ${MAX_FILE_BYTES / MEGABYTE} MB`);
  const bytes = await source.read(0, source.size);
  // A plain view, since the parsers slow down once they have also seen Node's `Buffer`.
  const plain = new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  const note = noting(name, onNote);
  return naming(name, () => parse(new NbtFile(plain, note), onProgress, note));
}
