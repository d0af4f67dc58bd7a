// Loaded only when a file is opened.
import CRC32 from 'crc-32';
import { chooseDimension } from '../java/anvil/dimension-ids';
import type { Input } from '../../io/files';
import { kindOf, openInput } from '../java/open';
import { checkWorldFileSize, decodeWorldFile, type WorldFile } from '../../engine/storage/world-file';
import type { Source } from '../../engine/storage/world-record';
import { type ChosenFiles, totalSize } from '../../io/chosen-files';
import { blobOf } from './fetch-files';
import { toInput } from './to-input';

const SAMPLED_BYTES = 1 << 18;

export interface FoundSource {
  kind: Source['kind'];
  title: string;
  source: Source;
  dimensions: string[];
}

export type Identified =
  | FoundSource
  | { kind: 'sunhewnWorld'; file: WorldFile; identity: string }
  | { kind: 'resourcePack' }
  | { kind: 'shaderPack' };

/** From the size and the two ends. A gzipped file ends with the checksum of all that it holds. */
export async function identityOf({ files }: Input): Promise<string> {
  const parts: number[] = [];
  for (const { size, read } of files.values()) {
    const ends = await Promise.all([read(0, SAMPLED_BYTES), read(Math.max(size - SAMPLED_BYTES, 0), size)]);
    parts.push(size, ends.reduce((checksum, bytes) => CRC32.buf(bytes, checksum), 0) >>> 0);
  }
  return parts.map((part) => part.toString(36)).join('-');
}

/** Says what the files are, without reading a schematic or any chunk. */
export async function identify(files: ChosenFiles, url: string | null, dimension?: string): Promise<Identified> {
  const input = toInput(files);
  const { name, isFolder } = files;
  const kind = await kindOf(input);
  if (kind === 'resourcePack' || kind === 'shaderPack') return { kind };
  if (kind === 'sunhewnWorld') {
    checkWorldFileSize(name, totalSize(files));
    const { checksum, ...file } = decodeWorldFile(
      name,
      new Uint8Array(await (await blobOf(files.entries[0])).arrayBuffer()),
    );
    return { kind, file, identity: `${checksum.toString(36)}-${totalSize(files).toString(36)}` };
  }
  const contents = kind === 'world' ? await openInput(input) : null;
  if (contents?.kind !== 'world') {
    const source = { kind, name, isFolder, url, identity: await identityOf(input), dimension: null };
    return { kind, title: name.replace(/(?<=.)\.\w+$/, ''), source, dimensions: [] };
  }
  const { name: title, identity, dimensions } = contents.world;
  return {
    kind,
    title,
    dimensions,
    source: { kind, name, isFolder, url, identity, dimension: chooseDimension(name, dimensions, dimension) },
  };
}
