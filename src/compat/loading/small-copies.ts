// Loaded only when a resource pack is used.
import type { Cache } from '../../core/cache';
import { stampOfArchive } from '../resource-packs/archive';
import { type Pack, readPack } from '../resource-packs/read-pack';
import { largePictures, shrinkPack } from '../resource-packs/shrink-pack';
import type { Shrinker } from '../resource-packs/textures/shrink';
import type { ChosenFiles } from '../../io/chosen-files';
import { toInput } from './to-input';
import { loadBlockSets } from '../../engine/blocks/block-sets';

/** A pack whose large pictures come to less than this gains too little from a second copy. */
const LEAST_LARGE_BYTES = 4_000_000;

export interface SmallCopyPlatform {
  cache: Cache;
  startShrinker(): Shrinker;
}

/** Keeps, in the cache, a copy of each large pack with its pictures no larger than they are drawn. */
export class SmallCopies {
  private queue = Promise.resolve();

  constructor(private readonly platform: SmallCopyPlatform) {}

  /** The small copy if there is one, or else the whole pack. `key` must change whenever the pack does. */
  async find(key: string, readWhole: () => Promise<Pack | undefined>): Promise<Pack | undefined> {
    const small = await this.platform.cache.read<Pack>(`pack ${key}`);
    const pack = small ?? (await readWhole());
    if (pack && !small) this.make(key, pack);
    return pack;
  }

  /** The same for a pack that is not stored, which is known by the list of its files. */
  async read(files: ChosenFiles): Promise<Pack> {
    const input = toInput(files);
    const stamp = await stampOfArchive(input);
    return (await (stamp ? this.find(`${files.name} ${stamp}`, () => readPack(input)) : readPack(input))) as Pack;
  }

  /** In the background. If that fails, the next visit reads the whole pack, and tries again. */
  make(key: string, pack: Pack): void {
    void this.shrink(pack).then((small) => {
      const bytes = [...(small?.files.values() ?? [])].reduce((sum, { length }) => sum + length, 0);
      return small && this.platform.cache.write(`pack ${key}`, small, bytes);
    });
  }

  /** One pack at a time. Null for one that is small already, or if the worker fails. */
  shrink(pack: Pack): Promise<Pack | null> {
    const shrunk = this.queue.then(async () => {
      await loadBlockSets();
      const pictures = largePictures(pack);
      const bytes = [...pictures.values()].reduce((sum, { bytes }) => sum + bytes.length, 0);
      if (pack.shrunkBy || bytes < LEAST_LARGE_BYTES) return null;
      const { shrink, stop } = this.platform.startShrinker();
      return shrinkPack(pack, pictures, shrink).finally(stop);
    });
    this.queue = shrunk.then(
      () => {},
      () => {},
    );
    return shrunk.catch(() => null);
  }
}
