import { InputError, messageOf } from '../../core/input-error';
import type { ByteSource, Input } from '../../io/files';
import type { ChosenFiles } from '../../io/chosen-files';
import { pause } from '../../client/pause';

/** Chunks that are near each other in the world are mostly near in the file, so one read serves many. */
const PAGE_BYTES = 1 << 19;
const MAX_PAGES = 48;
const RETRY_MS = [300, 1500, 4000];

type Entry = ChosenFiles['entries'][number];

/** A shared world's server is tried until it is back, since a chunk that was given up on would differ from the others'. */
async function fetchRange(url: string, start: number, end: number, authorization?: string): Promise<ArrayBuffer> {
  const headers = { range: `bytes=${start}-${end - 1}`, ...(authorization && { authorization }) };
  for (let attempt = 0; ; attempt++) {
    try {
      const response = await fetch(url, { headers, cache: 'no-store' });
      if (response.status !== 206) throw new Error(`the server answered ${response.status}`);
      return await response.arrayBuffer();
    } catch (error) {
      if (attempt === RETRY_MS.length && !authorization) throw error;
      await pause(RETRY_MS[Math.min(attempt, RETRY_MS.length - 1)]);
    }
  }
}

async function readPart(
  { path, size, from }: Entry,
  start: number,
  end: number,
  authorization?: string,
): Promise<Uint8Array> {
  if (start >= size) return new Uint8Array();
  try {
    const last = Math.min(end, size);
    return new Uint8Array(
      await (typeof from === 'string'
        ? fetchRange(from, start, last, authorization)
        : (from as Blob).slice(start, last).arrayBuffer()),
    );
  } catch (error) {
    throw new InputError(`${path} could not be read, and may have been changed or moved: ${messageOf(error)}`);
  }
}

/** Reads the files a part at a time, on any thread, and keeps only the last few parts. */
export function toInput({ name, isFolder, entries, authorization }: ChosenFiles): Input {
  const pages = new Map<string, Promise<Uint8Array>>();

  function pageOf(entry: Entry, start: number): Promise<Uint8Array> {
    const key = `${start} ${entry.path}`;
    const page = pages.get(key) ?? readPart(entry, start, start + PAGE_BYTES, authorization);
    pages.delete(key);
    pages.set(key, page);
    page.catch(() => pages.delete(key));
    for (const oldest of pages.keys()) if (pages.size > MAX_PAGES) pages.delete(oldest);
    return page;
  }

  const sourceOf = (entry: Entry): ByteSource => ({
    size: entry.size,
    modifiedAt: entry.modifiedAt,
    async read(start, end) {
      const pageStart = start - (start % PAGE_BYTES);
      if (end > pageStart + PAGE_BYTES) return readPart(entry, start, end, authorization);
      return (await pageOf(entry, pageStart)).subarray(start - pageStart, end - pageStart);
    },
  });
  return { name, isFolder, files: new Map(entries.map((entry) => [entry.path, sourceOf(entry)])) };
}
