import { type UnzipFileInfo, unzipSync } from 'fflate';
import { InputError, messageOf } from '../core/input-error';
import type { Input } from '../formats/files';
import { inMegabytes, PACK_LIMITS } from './limits';

/** A zip or a folder, listed before anything is taken out of it. Paths have forward slashes. */
export interface Archive {
  sizes: Map<string, number>;
  /** Each comes in a buffer of its own. */
  read(paths: ReadonlySet<string>): Promise<Map<string, Uint8Array>>;
}

const READS_AT_ONCE = 64;

function tidy(path: string): string {
  return path.replaceAll('\\', '/').replace(/^\.?\//, '');
}

function checkCount(name: string, count: number): void {
  if (count > PACK_LIMITS.files)
    throw new InputError(`${name} has over ${PACK_LIMITS.files.toLocaleString('en')} files.`);
}

function openFolder({ name, files }: Input): Archive {
  checkCount(name, files.size);
  const sources = [...files].map(([path, source]) => ({ path: tidy(path), source }));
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

async function openZip({ name, files }: Input): Promise<Archive> {
  const [source] = files.values();
  if (source.size > PACK_LIMITS.zipBytes) throw new InputError(`${name} is over ${inMegabytes(PACK_LIMITS.zipBytes)}.`);
  const whole = await source.read(0, source.size);
  // A subclass such as Node's Buffer would make the stored files views of the whole zip.
  const zip = new Uint8Array(whole.buffer, whole.byteOffset, whole.length);
  const unzip = (filter: (file: UnzipFileInfo) => boolean): Record<string, Uint8Array> => {
    try {
      return unzipSync(zip, { filter });
    } catch (error) {
      if (error instanceof InputError) throw error;
      const isZip = zip[0] === 0x50 && zip[1] === 0x4b;
      throw new InputError(
        isZip ? `${name} is cut short or damaged (${messageOf(error)}).` : `${name} is not a zip, a jar or a folder.`,
      );
    }
  };
  const sizes = new Map<string, number>();
  let count = 0;
  unzip((file) => {
    checkCount(name, ++count);
    // A path that comes twice is inflated twice.
    const path = tidy(file.name);
    sizes.set(path, (sizes.get(path) ?? 0) + Math.max(file.size, file.originalSize));
    return false;
  });
  return {
    sizes,
    async read(paths) {
      const found = Object.entries(unzip((file) => paths.has(tidy(file.name))));
      return new Map(found.map(([path, bytes]) => [tidy(path), bytes]));
    },
  };
}

export async function openArchive(input: Input): Promise<Archive> {
  return input.isFolder || input.files.size !== 1 ? openFolder(input) : openZip(input);
}
