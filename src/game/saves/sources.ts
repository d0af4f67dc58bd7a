import { fetched } from '../../core/fetched';
import { InputError } from '../../core/input-error';
import { isWorldFile } from '../../compat/java/anvil/world-files';
import type { WorldFile } from '../../engine/storage/world-file';
import { type Source, sourceKey } from '../../engine/storage/world-record';
import { type ChosenFiles, totalSize } from '../../io/chosen-files';
import type { WorldStorage } from '../../client/shell';

/** A larger source is asked for again. */
const MAX_KEPT_BYTES = 256_000_000;

const loadFetching = (): Promise<typeof import('../../compat/loading/fetch-files')> =>
  fetched(import('../../compat/loading/fetch-files'));

async function blobOf(entry: ChosenFiles['entries'][number]): Promise<Blob> {
  return typeof entry.from === 'string' ? (await loadFetching()).blobOf(entry) : (entry.from as Blob);
}

/** A world cannot open until the player finds its source. */
export class MissingSource extends InputError {
  /** `changed` is what its address now holds in its place. */
  constructor(
    readonly source: Source,
    readonly changed?: ChosenFiles,
  ) {
    const what = source.kind === 'schematic' ? 'schematic' : `Minecraft world${source.isFolder ? "'s folder" : ''}`;
    const way = changed ? 'What is at its address has changed since.' : 'Open it again.';
    super(
      `Your edits are safe, but this world also needs the ${what} “${source.name}”, which is not kept in this browser. ${way}`,
    );
  }
}

/** The Minecraft files that lie under saves. They are only ever read. */
export class Sources {
  /** Those that are not in storage stay at hand for as long as the page. */
  private readonly opened = new Map<string, ChosenFiles>();

  constructor(private readonly storage: WorldStorage) {}

  offer(source: Source, files: ChosenFiles): void {
    this.opened.set(sourceKey(source), files);
  }

  async find(source: Source, signal: AbortSignal): Promise<ChosenFiles> {
    const atHand = this.opened.get(sourceKey(source)) ?? (await this.kept(source));
    if (atHand) return atHand;
    const files =
      source.url === null ? null : await (await loadFetching()).fromUrl(source.url, signal).catch(() => null);
    if (!files) throw new MissingSource(source);
    if (!(await isCopyOf(source, files).catch(() => false))) throw new MissingSource(source, files);
    this.offer(source, files);
    return files;
  }

  /** Copies what was offered into the browser, unless it is there. Returns false if it is too large, or if that failed. */
  async keep(source: Source): Promise<boolean> {
    const [key, { kind }] = [sourceKey(source), source];
    const offered = this.opened.get(key);
    if (!offered) return true;
    if (await this.kept(source)) {
      this.opened.delete(key);
      return true;
    }
    const isNeeded = (path: string): boolean => kind !== 'world' || !offered.isFolder || isWorldFile(path);
    const files = { ...offered, entries: offered.entries.filter(({ path }) => isNeeded(path)) };
    const isFarOff = files.entries.some(
      ({ from }) => typeof from === 'string' && !from.startsWith(`${location.origin}/`),
    );
    if (isFarOff || totalSize(files) > MAX_KEPT_BYTES) return false;
    try {
      for (const [place, entry] of files.entries.entries())
        files.entries[place] = { ...entry, from: await blobOf(entry) };
      await this.store(key, files);
      this.opened.delete(key);
      return true;
    } catch {
      return false;
    }
  }

  /** Keeps the files that an export holds, and returns their source with its fingerprint. */
  async keepEmbedded(source: Source, files: ChosenFiles): Promise<Source> {
    const { fingerprintOf } = await import('../../compat/loading/fingerprint');
    const marked = { ...source, fingerprint: await fingerprintOf(files, source.kind) };
    if (!(await this.kept(marked))) await this.store(sourceKey(marked), files);
    return marked;
  }

  forget(source: Source): Promise<void> {
    return this.storage.keep('sources', sourceKey(source), undefined);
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

  /** A copy that cannot be read counts as none, so that the player is asked for the source, and it is kept afresh. */
  async kept(source: Source): Promise<ChosenFiles | undefined> {
    try {
      const files = await this.storage.readKept<ChosenFiles>('sources', sourceKey(source));
      const entries = files?.entries ?? [];
      for (const entry of entries) if (entry.from instanceof ArrayBuffer) entry.from = new Blob([entry.from]);
      // A browser keeps a blob's bytes apart from its record, and can lose the one without the other.
      await Promise.all(entries.map(({ from }) => (from as Blob).slice(-1).arrayBuffer()));
      return files;
    } catch {
      return undefined;
    }
  }

  private async store(key: string, files: ChosenFiles): Promise<void> {
    try {
      await this.storage.keep('sources', key, files);
    } catch (error) {
      // In a private window, WebKit stores bytes but no `Blob`.
      if (!(error instanceof DOMException && error.name === 'UnknownError')) throw error;
      const entries = await Promise.all(
        files.entries.map(async (entry) => ({ ...entry, from: await (await blobOf(entry)).arrayBuffer() })),
      );
      await this.storage.keep('sources', key, { ...files, entries });
    }
  }
}

async function isCopyOf({ kind, identity, fingerprint }: Source, files: ChosenFiles): Promise<boolean> {
  if (fingerprint)
    return (await (await import('../../compat/loading/fingerprint')).fingerprintOf(files, kind)) === fingerprint;
  const found = await (await import('../../compat/loading/identify')).identify(files, null);
  return 'source' in found && found.source.identity === identity;
}
