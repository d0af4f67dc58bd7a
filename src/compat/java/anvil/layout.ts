// Finds a world among a folder's paths, without reading any file.
import { WORLD_LIMIT } from '../../../core/coordinates';
import { InputError } from '../../../core/input-error';
import type { Input, OnNote } from '../../../io/files';
import { CUBIC_CHUNKS, LINEAR, unreadMessage } from '../../../io/unread-formats';
import { BEFORE_ANVIL, fromBedrock } from '../../../io/faults';
import { DIMENSION_FOLDERS } from '../versions';
import { numberedDimension, OVERWORLD } from './dimension-ids';
import type { Level } from './level';
import type { Place } from './region-folder';
import { CUBIC_CHUNKS_FILE, LINEAR_FILE } from './world-files';

export interface RegionPath {
  path: string;
  /** Its dimension's, which holds `region/` and `entities/`. */
  folder: string;
  /** What its name says, if anything. */
  place: Place | null;
  /** Null where its folder does not say. */
  dimension: string | null;
  holds: 'blocks' | 'entities';
}

export interface Layout {
  /** The world's folder within the input, with its slash, or empty. */
  root: string;
  regions: RegionPath[];
  /** If it has regions of a kind that is not read, the rest of a sentence that says so. */
  unread?: string;
}

const MAX_PATH_LENGTH = 1024;

/** A world's folder, then a dimension's of any era, then a kind of region, then the file. All but the last are optional. */
const REGION_PATH =
  /^((?:[^/]*\/)*?)(?:DIM(-?\d+)\/|dimensions\/([^/]+)\/(.+?)\/(?=(?:region|entities|poi)\/))?(?:(region|entities|poi)\/)?([^/]+)\.mca$/i;

/** Before regions, each chunk was a file that was named by its place in base 36. */
const ALPHA_CHUNK = /(^|\/)c\.-?[\da-z]+\.-?[\da-z]+\.dat$/i;

function unreadAmong(paths: string[]): string | undefined {
  if (paths.some((path) => LINEAR_FILE.test(path))) return LINEAR;
  return paths.some((path) => CUBIC_CHUNKS_FILE.test(path)) ? CUBIC_CHUNKS : undefined;
}

function placeInName(name: string): Place | null {
  const place = /^r\.(-?\d+)\.(-?\d+)$/i.exec(name)?.slice(1).map(Number);
  return place?.every((at) => Math.abs(at) * 512 <= WORLD_LIMIT + 512) ? (place as Place) : null;
}

/** Leaves out a backup inside a world, and the folders that a Bukkit server splits off for its other dimensions. */
function outermost(roots: string[]): string[] {
  const all = new Set(roots);
  const isInside = (root: string): boolean =>
    root !== '' &&
    [0, ...Array.from(root.slice(0, -1).matchAll(/\//g), ({ index }) => index + 1)].some((end) =>
      all.has(root.slice(0, end)),
    );
  return [...all].filter((root) => !isInside(root) && (mainFolder(root) === root || !all.has(mainFolder(root))));
}

function mainFolder(root: string): string {
  return root.replace(/_(nether|the_end)\/$/i, '/');
}

/** Null if it has neither a `level.dat` nor regions. */
export function findLayout({ name, files }: Input): Layout | null {
  // Of two that differ only in case, the lower comes last, and so wins.
  const paths = [...files.keys()].filter((path) => path.length <= MAX_PATH_LENGTH).sort();
  const levels = paths.flatMap((path) => /^(.*\/|)level\.dat$/i.exec(path)?.[1] ?? []);
  const matches = paths.flatMap((path) => {
    const match = /\.mca$/i.test(path) ? REGION_PATH.exec(path) : null;
    return match && match[5]?.toLowerCase() !== 'poi' ? [match] : [];
  });
  if (matches.length === 0) {
    if (paths.some((path) => /(^|\/)db\/(CURRENT|MANIFEST-\d+|\d+\.(ldb|log))$|(^|\/)levelname\.txt$/i.test(path)))
      throw new InputError(`${name} ${fromBedrock('world')}`);
    if (paths.some((path) => /\.mcr$/i.test(path))) throw new InputError(`${name} ${BEFORE_ANVIL}`);
    const unread = paths.some((path) => ALPHA_CHUNK.test(path))
      ? unreadMessage('a Minecraft Alpha world')
      : unreadAmong(paths);
    return levels.length > 0 || unread ? { root: levels[0] ?? '', regions: [], unread } : null;
  }
  const regionRoots = new Set(matches.map((match) => match[1]));
  const levelRoots = levels.filter((root) => regionRoots.has(root));
  const roots = outermost(levelRoots.length > 0 ? levelRoots : [...regionRoots]);
  if (roots.length > 1) {
    const some = roots.slice(0, 3).map((root) => root.slice(0, -1));
    throw new InputError(
      `${name} holds ${roots.length} worlds (${some.join(', ')}${roots.length > 3 ? ', …' : ''}); open one of them`,
    );
  }
  const [root] = roots;
  const regions = matches
    .filter(
      ([, folder, , , , kind]) => (folder === root || mainFolder(folder) === root) && (kind || levelRoots.length === 0),
    )
    .map(([path, , number, namespace, id, kind, file]): RegionPath => {
      const isNamed = number !== undefined || levelRoots.length > 0;
      const dimension = namespace
        ? `${namespace}:${id}`.toLowerCase()
        : isNamed
          ? numberedDimension(Number(number ?? 0))
          : null;
      const folder = path.slice(0, -`${kind ? `${kind}/` : ''}${file}.mca`.length);
      const holds = kind?.toLowerCase() === 'entities' ? 'entities' : 'blocks';
      return { path, folder, place: placeInName(file), dimension, holds };
    });
  // Minecraft ignores a copy such as `r.0.0 (1).mca`.
  const wellNamed = regions.filter(({ place }) => place);
  const unread = unreadAmong(paths.filter((path) => path.startsWith(root)));
  return { root, regions: wellNamed.length > 0 ? wellNamed : regions, unread };
}

/** Higher for a folder that the program which last saved the world would look in. */
function rankOf(inWorld: string, isSplitOff: boolean, level: Level): number {
  const isOfItsEra = /^dimensions\//i.test(inWorld) === (level.dataVersion ?? Infinity) >= DIMENSION_FOLDERS;
  const bukkitSplitsItOff = !level.isNotBukkit && /^(DIM-?1|dimensions\/minecraft\/the_\w+)\//i.test(inWorld);
  return 2 * Number(isOfItsEra) + Number(isSplitOff === bukkitSplitsItOff);
}

/** An upgrade or a move to a server can leave an old folder of a dimension beside the current one. That is left out. */
export function currentRegions(
  { name, files }: Input,
  { root, regions }: Layout,
  level: Level,
  onNote: OnNote,
): RegionPath[] {
  const ranks = new Map<string, Map<string, number>>();
  for (const { path, folder, dimension, holds } of regions) {
    if (holds !== 'blocks' || files.get(path)?.size === 0) continue;
    const isSplitOff = !folder.startsWith(root);
    const inWorld = folder.slice(isSplitOff ? folder.indexOf('/', root.length) + 1 : root.length);
    const id = dimension ?? OVERWORLD;
    ranks.set(id, (ranks.get(id) ?? new Map()).set(folder, rankOf(inWorld, isSplitOff, level)));
  }
  const current = new Set<string>();
  for (const [id, folders] of ranks) {
    const [best, ...others] = [...folders].sort((a, b) => b[1] - a[1]).map(([folder]) => folder);
    current.add(best);
    for (const other of others)
      onNote(`${name} has two copies of ${id}: ${best}region/ is the current one, and ${other}region/ is not shown`);
  }
  return regions.filter(({ folder }) => current.has(folder));
}
