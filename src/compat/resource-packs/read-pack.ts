import { InputError } from '../../core/input-error';
import type { Input } from '../../io/files';
import { type Archive, openArchive } from './archive';
import { inMegabytes, PACK_LIMITS } from './limits';
import { NO_META, readMetaIfWhole } from './pack-meta';

/** Plain data, fit to store. */
export interface Pack {
  name: string;
  description: string;
  /** By their paths from the pack's root, with its overlays applied. */
  files: Map<string, Uint8Array>;
  /** In a small copy: by path, how many times as wide and as tall each shrunk picture was. */
  shrunkBy?: Map<string, number>;
}

const ROOT_FILES = ['pack.mcmeta', 'pack.png'];
/** Minecraft too ignores paths with other characters. */
const ASSET =
  /^assets\/[a-z\d_.-]+\/((blockstates|models)\/[a-z\d_./-]+\.json|textures\/[a-z\d_./-]+\.png(\.mcmeta)?)$/;
const NOT_FOR_BLOCKS =
  /^assets\/[^/]+\/(models\/item|textures\/(gui|font|painting|environment|effect|mob_effect|map|trims|models|entity\/equipment))\//;
/** The folder that holds a pack's `assets` or its `pack.mcmeta`. */
const ROOT = /^(|.*?\/)(?:assets\/[^/]+\/|pack\.mcmeta$)/i;

/** The formats of Minecraft 1.13, which renamed blocks and their properties, and of 1.15, which redrew chests. */
const FIRST_FLAT_FORMAT = 4;
const FIRST_CHEST_FORMAT = 5;

function isAsset(path: string): boolean {
  return ASSET.test(path) && !NOT_FOR_BLOCKS.test(path);
}

/** The shallowest, since overlays and a jar's data packs look like packs too. */
function findRoot(name: string, paths: string[]): string {
  const depthOf = (root: string): number => root.split('/').length;
  const roots = [...new Set(paths.flatMap((path) => ROOT.exec(path)?.[1] ?? []))].sort(
    (a, b) => depthOf(a) - depthOf(b),
  );
  if (roots.length > 1 && depthOf(roots[0]) === depthOf(roots[1]))
    throw new InputError(`${name} holds several resource packs, such as ${roots[0]} and ${roots[1]}. Choose one.`);
  if (roots.length > 0) return roots[0];
  if (paths.some((path) => /(^|\/)manifest\.json$/i.test(path)))
    throw new InputError(`${name} is a Bedrock Edition pack. Sunhewn reads Java Edition's.`);
  const inner = paths.find((path) => /\.zip$/i.test(path));
  throw new InputError(
    `${name} is not a resource pack: it has no assets folder.${inner ? ` Try ${inner}, which is inside it.` : ''}`,
  );
}

/** Leaves out what has kept its name since an old version but not its meaning. */
function dropOutdated(sources: Map<string, string>, format: number): void {
  const paths = [...sources.keys()];
  const has = (pattern: RegExp): boolean => paths.some((path) => pattern.test(path));
  const drop = (pattern: RegExp): void => paths.forEach((path) => pattern.test(path) && sources.delete(path));
  if (
    !has(/^assets\/minecraft\/textures\/block\//) &&
    (format < FIRST_FLAT_FORMAT || has(/minecraft\/textures\/blocks\//))
  )
    drop(/\.json$/);
  if (
    !has(/\/entity\/chest\/\w+_left\.png$/) &&
    (format < FIRST_CHEST_FORMAT || has(/\/entity\/chest\/\w+_double\.png$/))
  )
    drop(/\/entity\/chest\//);
}

function checkSize(name: string, archive: Archive, sources: Map<string, string>): void {
  const bytes = [...new Set(sources.values())].reduce((sum, path) => sum + (archive.sizes.get(path) ?? 0), 0);
  if (bytes > PACK_LIMITS.inflatedBytes)
    throw new InputError(
      `${name} unpacks to ${inMegabytes(bytes)}, and the limit is ${inMegabytes(PACK_LIMITS.inflatedBytes)}.`,
    );
}

/** `sources` gives the place in the archive of each path. */
async function extract(archive: Archive, sources: Map<string, string>): Promise<Map<string, Uint8Array>> {
  const contents = await archive.read(new Set(sources.values()));
  const files = new Map<string, Uint8Array>();
  for (const [path, source] of sources) {
    const content = contents.get(source);
    if (content) files.set(path, content);
  }
  return files;
}

/** Finds what a pack has that blocks can use, or refuses it, without reading those files. */
export async function listPack(input: Input): Promise<{ description: string; read(): Promise<Pack['files']> }> {
  const { name } = input;
  const archive = await openArchive(input);
  const paths = [...archive.sizes.keys()];
  const root = findRoot(name, paths);
  // Paths count in any case. Of two that differ only in that, the lower comes last, and so wins.
  const inPack = new Map(
    paths
      .filter((path) => path.startsWith(root))
      .sort()
      .map((path) => [path.slice(root.length).toLowerCase(), path]),
  );
  const sources = new Map([...inPack].filter(([path]) => ROOT_FILES.includes(path)));
  checkSize(name, archive, sources);
  const metaFile = (await extract(archive, sources)).get('pack.mcmeta');
  const { format, description, overlays } = metaFile ? readMetaIfWhole(metaFile) : NO_META;

  const assetsByFolder = new Map(
    ['', ...overlays.map((overlay) => `${overlay.toLowerCase()}/`)].map((folder) => [folder, [] as [string, string][]]),
  );
  for (const [path, source] of inPack) {
    const start = path.indexOf('assets/');
    if (start >= 0 && isAsset(path.slice(start)))
      assetsByFolder.get(path.slice(0, start))?.push([path.slice(start), source]);
  }
  for (const assets of assetsByFolder.values()) for (const [path, source] of assets) sources.set(path, source);
  dropOutdated(sources, format);
  if (![...sources.keys()].some(isAsset)) {
    const isDataPack = [...inPack.keys()].some((path) => path.startsWith('data/'));
    throw new InputError(
      `${name} ${isDataPack ? 'is a data pack, which belongs in a world’s datapacks folder. It ' : ''}has no block textures or models that Sunhewn can use.`,
    );
  }
  checkSize(name, archive, sources);
  return { description, read: () => extract(archive, sources) };
}

/** Reads a Java Edition resource pack or client jar. Pictures and models stay undecoded until they are needed. */
export async function readPack(input: Input): Promise<Pack> {
  const { description, read } = await listPack(input);
  return { name: input.name, description, files: await read() };
}
