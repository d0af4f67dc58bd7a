import { InputError } from '../../core/input-error';
import { isWorldFile } from '../../formats/minecraft/anvil/world-files';
import type { WorldFile } from '../../formats/world-file';
import type { Source } from '../../formats/world-record';
import { type ChosenFiles, totalSize } from '../../protocol/chosen-files';
import { blobOf, fromUrl } from '../files/choose';
import type { WorldStorage } from './world-storage';

/** A larger source is asked for again. */
const MAX_KEPT_BYTES = 256_000_000;

/** A world cannot open until the player finds its source. */
export class MissingSource extends InputError {
  constructor(readonly source: Source) {
    const what = source.kind === 'schematic' ? 'schematic' : `Minecraft world${source.isFolder ? "'s folder" : ''}`;
    super(
      `Your edits are safe, but this world also needs the ${what} “${source.name}”, which is not kept in this browser. Open it again.`,
    );
  }
}

export function embeddedFiles({ record: { source }, sourceFiles }: WorldFile): ChosenFiles | null {
  if (!source || sourceFiles.length === 0) return null;
  const entries = sourceFiles.map(({ path, bytes }) => ({ path, size: bytes.length, from: new Blob([bytes.slice()]) }));
  return { name: source.name, isFolder: source.isFolder, entries };
}

/** The Minecraft files that lie under saves. They are only ever read. */
export class Sources {
  /** Those that are not in storage stay at hand for as long as the page. */
  private readonly opened = new Map<string, ChosenFiles>();

  constructor(private readonly storage: WorldStorage) {}

  offer({ identity }: Source, files: ChosenFiles): void {
    this.opened.set(identity, files);
  }

  async find(source: Source, signal: AbortSignal): Promise<ChosenFiles> {
    const atHand = this.opened.get(source.identity) ?? (await this.kept(source));
    const files = atHand ?? (await this.fetchAgain(source, signal).catch(() => null));
    if (!files) throw new MissingSource(source);
    if (!atHand) this.offer(source, files);
    return files;
  }

  /** Copies what was offered into the browser. Returns false if it is too large, or if that failed. */
  async keep({ identity, kind }: Source): Promise<boolean> {
    const offered = this.opened.get(identity);
    if (!offered) return true;
    const isNeeded = (path: string): boolean => kind !== 'world' || !offered.isFolder || isWorldFile(path);
    const files = { ...offered, entries: offered.entries.filter(({ path }) => isNeeded(path)) };
    const isFarOff = files.entries.some(
      ({ from }) => typeof from === 'string' && !from.startsWith(`${location.origin}/`),
    );
    try {
      if (isFarOff || totalSize(files) > MAX_KEPT_BYTES) throw new InputError('is too large to keep');
      for (const [place, entry] of files.entries.entries())
        files.entries[place] = { ...entry, from: await blobOf(entry) };
      await this.storage.keep('sources', identity, files);
      this.opened.delete(identity);
      return true;
    } catch {
      // An older copy must not stand in for it.
      await this.forget(identity).catch(() => {});
      return false;
    }
  }

  /** For a copy from an export, which may be older than the one that other worlds here stand on. */
  async keepUnlessKept(source: Source, files: ChosenFiles): Promise<void> {
    if (!(await this.kept(source))) await this.storage.keep('sources', source.identity, files);
  }

  forget(identity: string): Promise<void> {
    return this.storage.keep('sources', identity, undefined);
  }

  /** For an export, which is whole only with these. */
  async bytesOf(source: Source | null): Promise<WorldFile['sourceFiles']> {
    const files = source && (await this.kept(source));
    const read = async (entry: ChosenFiles['entries'][number]): Promise<WorldFile['sourceFiles'][number]> => ({
      path: entry.path,
      bytes: new Uint8Array(await (await blobOf(entry)).arrayBuffer()),
    });
    return Promise.all(files?.entries.map(read) ?? []);
  }

  private kept({ identity }: Source): Promise<ChosenFiles | undefined> {
    return this.storage.readKept<ChosenFiles>('sources', identity).catch(() => undefined);
  }

  private async fetchAgain({ url, identity }: Source, signal: AbortSignal): Promise<ChosenFiles | null> {
    if (url === null) return null;
    const files = await fromUrl(url, signal);
    const found = await (await import('../files/identify')).identify(files, url);
    return 'source' in found && found.source.identity === identity ? files : null;
  }
}
