import CRC32 from 'crc-32';
import { type ByteSource, type Input, isClutter, tidyPath } from '../../io/files';
import { openZip } from '../../io/zip';

/** A zip or a folder, listed before anything is taken out of it. Paths have forward slashes. */
export interface Archive {
  sizes: Map<string, number>;
  /** Each comes in a buffer of its own. */
  read(paths: ReadonlySet<string>): Promise<Map<string, Uint8Array>>;
}

const READS_AT_ONCE = 64;

async function listFiles({ name, isFolder, files }: Input): Promise<{ path: string; source: ByteSource }[]> {
  const [first] = files.values();
  const all = isFolder || files.size !== 1 ? files : await openZip(name, first);
  return Array.from(all, ([path, source]) => ({ path: tidyPath(path), source })).filter(({ path }) => !isClutter(path));
}

/** Text that changes with any of its files, without reading them. Null if one has neither a checksum nor a date. */
export async function stampOfArchive(input: Input): Promise<string | null> {
  const files = await listFiles(input);
  let sum = 0;
  for (const { path, source } of files) {
    const version = source.checksum ?? source.modifiedAt;
    if (version === undefined) return null;
    sum = CRC32.str(`${path} ${source.size} ${version}\n`, sum);
  }
  return `${files.length}/${sum}`;
}

export async function openArchive(input: Input): Promise<Archive> {
  const sources = await listFiles(input);
  return {
    sizes: new Map(sources.map(({ path, source }) => [path, source.size])),
    async read(paths) {
      const wanted = sources.filter(({ path }) => paths.has(path));
      const found = new Map<string, Uint8Array>();
      while (wanted.length > 0) {
        const batch = wanted.splice(0, READS_AT_ONCE);
        const contents = await Promise.all(batch.map(({ source }) => source.read(0, source.size)));
        batch.forEach(({ path }, index) => found.set(path, new Uint8Array(contents[index])));
      }
      return found;
    },
  };
}
