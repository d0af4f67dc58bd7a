import { InputError } from '../core/input-error';
import type { Input } from '../formats/files';
import { type Archive, openArchive } from './archive';
import { inMegabytes, PACK_LIMITS } from './limits';
import { NO_META, readMetaIfWhole } from './pack-meta';

/** Plain data, fit to store. */
export interface Pack {
  name: string;
  description: string;
  /** By their paths from the pack's root, with its overlays applied. */
  files: Map<string, Uint8Array>;
}

const ROOT_FILE = /^pack\.(mcmeta|png)$/;
/** Minecraft too ignores paths with other characters. */
const ASSET =
  /^assets\/[a-z\d_.-]+\/((blockstates|models)\/[a-z\d_./-]+\.json|textures\/[a-z\d_./-]+\.png(\.mcmeta)?)$/;
const NOT_FOR_BLOCKS =
  /^assets\/[^/]+\/(models\/item|textures\/(gui|font|painting|environment|effect|mob_effect|map|trims|models|entity\/equipment))\//;
const MAC_LITTER = /(^|\/)(__MACOSX\/|\._)/;
/** The folder that holds a pack's `assets` or its `pack.mcmeta`. */
const ROOT = /^(|.*?\/)(?:assets\/[^/]+\/|pack\.mcmeta$)/;

/** The formats of Minecraft 1.13, which renamed blocks and their properties, and of 1.15, which redrew chests. */
const FIRST_FLAT_FORMAT = 4;
const FIRST_CHEST_FORMAT = 5;

function isAsset(path: string): boolean {
  return ASSET.test(path) && !NOT_FOR_BLOCKS.test(path);
}

/** Whether `readPack` may want the file at this path, however deep the pack lies in its folder. */
export function isPackFile(path: string): boolean {
  const forward = path.replaceAll('\\', '/');
  if (MAC_LITTER.test(forward)) return false;
  const parts = forward.split('/');
  return (
    ROOT_FILE.test(parts[parts.length - 1]) ||
    parts.some((part, index) => part === 'assets' && isAsset(parts.slice(index).join('/')))
  );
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
  if (paths.some((path) => /(^|\/)manifest\.json$/.test(path)))
    throw new InputError(`${name} is a Bedrock Edition pack. Sunhewn reads Java Edition's.`);
  const inner = paths.find((path) => path.endsWith('.zip'));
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

/** `sources` gives the place in the archive of each path. */
async function extract(name: string, archive: Archive, sources: Map<string, string>): Promise<Map<string, Uint8Array>> {
  const wanted = new Set(sources.values());
  const bytes = [...wanted].reduce((sum, path) => sum + (archive.sizes.get(path) ?? 0), 0);
  if (bytes > PACK_LIMITS.inflatedBytes)
    throw new InputError(
      `${name} unpacks to ${inMegabytes(bytes)}, and the limit is ${inMegabytes(PACK_LIMITS.inflatedBytes)}.`,
    );
  const contents = await archive.read(wanted);
  const files = new Map<string, Uint8Array>();
  for (const [path, source] of sources) {
    const content = contents.get(source);
    if (content) files.set(path, content);
  }
  return files;
}

/** Reads a Java Edition resource pack or client jar. Pictures and models stay undecoded until they are needed. */
export async function readPack(input: Input): Promise<Pack> {
  const { name } = input;
  const archive = await openArchive(input);
  const paths = [...archive.sizes.keys()].filter((path) => !MAC_LITTER.test(path));
  const root = findRoot(name, paths);
  const sources = new Map(['pack.mcmeta', 'pack.png'].map((path) => [path, root + path]));
  const metaFile = (await extract(name, archive, sources)).get('pack.mcmeta');
  const { format, description, overlays } = metaFile ? readMetaIfWhole(metaFile) : NO_META;

  const assetsByFolder = new Map(
    [root, ...overlays.map((overlay) => `${root}${overlay}/`)].map((folder) => [folder, [] as string[]]),
  );
  for (const path of paths) {
    const start = path.indexOf('assets/', root.length);
    if (start >= 0 && isAsset(path.slice(start))) assetsByFolder.get(path.slice(0, start))?.push(path.slice(start));
  }
  for (const [folder, assets] of assetsByFolder) for (const path of assets) sources.set(path, folder + path);
  dropOutdated(sources, format);
  if (![...sources.keys()].some(isAsset))
    throw new InputError(`${name} has no block textures or models that Sunhewn can use.`);
  return { name, description, files: await extract(name, archive, sources) };
}
