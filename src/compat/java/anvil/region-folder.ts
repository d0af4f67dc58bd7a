import CRC32 from 'crc-32';
import { columnKey, columnOfKey } from '../../../core/coordinates';
import { type ByteSource, findFile, type Input, type OnNote } from '../../../io/files';
import { RecentCache } from '../../../core/recent-cache';
import { naming, unlessDamaged } from '../../../io/faults';
import type { Compound } from '../nbt/compound';
import { locationsIn, readChunkTags, SECTOR_BYTES } from './region-file';

export type Place = [x: number, z: number];

const CACHED_HEADERS = 256;
const SUMMED_AT_ONCE_BYTES = 1 << 22;

async function stampOf(region: ByteSource): Promise<string> {
  const { size, checksum, modifiedAt } = region;
  if (checksum !== undefined) return `${size}/${checksum}`;
  // Neither is enough alone: some editors leave the header as it was, and Windows may not date a file that is open.
  const end = modifiedAt === undefined ? size : 2 * SECTOR_BYTES;
  let sum = 0;
  for (let at = 0; at < end; at += SUMMED_AT_ONCE_BYTES)
    sum = CRC32.buf(await region.read(at, Math.min(at + SUMMED_AT_ONCE_BYTES, end)), sum);
  return `${size}/${sum}/${modifiedAt ?? ''}`;
}

/** One dimension's regions of blocks, or of entities. Only headers and the wanted sectors are read. */
export class RegionFolder {
  private readonly paths = new Map<number, string>();
  private readonly headers = new RecentCache<string, Uint32Array>(CACHED_HEADERS);
  private readonly stamps = new RecentCache<string, string>(Infinity);

  constructor(private readonly input: Input) {}

  get regions(): Place[] {
    return [...this.paths.keys()].sort((a, b) => a - b).map((key) => columnOfKey(key).map((at) => at | 0) as Place);
  }

  add([x, z]: Place, path: string): void {
    if (this.source(path).size > 0) this.paths.set(columnKey(x, z), path);
  }

  /** Its regions, and the chunks that are too large for them, by the names that Minecraft gives those files. */
  files(): [name: string, file: ByteSource][] {
    const folders = new Set(Array.from(this.paths.values(), (path) => path.replace(/[^/]*$/, '').toLowerCase()));
    const external = [...this.input.files].flatMap(([path, file]): [string, ByteSource][] => {
      const [, folder, name] = /^(.*\/|)(c\.-?\d+\.-?\d+\.mcc)$/.exec(path.toLowerCase()) ?? [];
      return folders.has(folder) ? [[name, file]] : [];
    });
    const regions = Array.from(this.paths, ([key, path]): [string, ByteSource] => [
      `r.${columnOfKey(key).join('.')}.mca`,
      this.source(path),
    ]);
    return [...regions, ...external];
  }

  /** The first two sectors, which change whenever a chunk is saved. */
  async readHeader(region: Place): Promise<Uint8Array> {
    return this.source(this.paths.get(columnKey(...region)) as string).read(0, 2 * SECTOR_BYTES);
  }

  /** Differs between any two states of a region. It is empty where there is none. */
  async stamp(region: Place): Promise<string> {
    const path = this.paths.get(columnKey(...region));
    return path === undefined ? '' : this.stamps.get(path, 1, () => stampOf(this.source(path)));
  }

  /** The chunks that a region has. */
  async chunksIn([regionX, regionZ]: Place): Promise<Place[]> {
    const path = this.paths.get(columnKey(regionX, regionZ));
    const locations = path === undefined ? [] : [...(await this.locations(path))];
    return locations.flatMap((location, slot): Place[] =>
      location ? [[regionX * 32 + (slot & 31), regionZ * 32 + (slot >> 5)]] : [],
    );
  }

  /** Region by region, and as they lie in its file. Minecraft puts a chunk wherever there is room when it is saved. */
  async inFileOrder(chunks: Place[]): Promise<Place[]> {
    const placed: { chunk: Place; region: number; location: number }[] = [];
    for (const chunk of chunks) {
      const location = await unlessDamaged(this.locationOf(...chunk));
      placed.push({ chunk, region: columnKey(chunk[0] >> 5, chunk[1] >> 5), location: location ?? 0 });
    }
    return placed.sort((a, b) => a.region - b.region || a.location - b.location).map(({ chunk }) => chunk);
  }

  /** What a message about a chunk starts with. */
  nameOf(x: number, z: number): string {
    const { name, isFolder } = this.input;
    return `${name}: chunk ${x}, ${z}${isFolder ? ` in ${this.paths.get(columnKey(x >> 5, z >> 5))}` : ''}`;
  }

  /** Null where there is no chunk. What `parse` throws is given the chunk's name. */
  async read<Result>(x: number, z: number, parse: (tags: Compound) => Result, onNote?: OnNote): Promise<Result | null> {
    const path = this.paths.get(columnKey(x >> 5, z >> 5));
    const location = await this.locationOf(x, z);
    if (path === undefined || location === 0) return null;
    const subject = this.nameOf(x, z);
    const findExternal = (): ByteSource | undefined =>
      findFile(this.input.files, path.replace(/[^/]*$/, `c.${x}.${z}.mcc`));
    const tags = await readChunkTags(subject, this.source(path), location, findExternal, onNote);
    return naming(subject, () => parse(tags));
  }

  private source(path: string): ByteSource {
    return this.input.files.get(path) as ByteSource;
  }

  private async locationOf(x: number, z: number): Promise<number> {
    const path = this.paths.get(columnKey(x >> 5, z >> 5));
    return path === undefined ? 0 : (await this.locations(path))[(z & 31) * 32 + (x & 31)];
  }

  private locations(path: string): Promise<Uint32Array> {
    const source = this.source(path);
    return this.headers.get(path, 1, async () =>
      locationsIn(await source.read(0, Math.min(SECTOR_BYTES, source.size))),
    );
  }
}

export function distanceBetween(a: Place, b: Place): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

export function nearestFirst(places: Place[], centre: Place): Place[] {
  return places.toSorted((a, b) => distanceBetween(a, centre) - distanceBetween(b, centre));
}
