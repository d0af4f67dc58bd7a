import { type Input, isClutter, tidyPath } from '../formats/files';
import { openZip } from '../formats/zip';

/** A zip or a folder, listed before anything is taken out of it. Paths have forward slashes. */
export interface Archive {
  sizes: Map<string, number>;
  /** Each comes in a buffer of its own. */
  read(paths: ReadonlySet<string>): Promise<Map<string, Uint8Array>>;
}

const READS_AT_ONCE = 64;

export async function openArchive({ name, isFolder, files }: Input): Promise<Archive> {
  const [first] = files.values();
  const all = isFolder || files.size !== 1 ? files : await openZip(name, first);
  const sources = Array.from(all, ([path, source]) => ({ path: tidyPath(path), source })).filter(
    ({ path }) => !isClutter(path),
  );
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
