// Finds a world among a folder's paths, without reading any file.
import { WORLD_LIMIT } from '../../../core/coordinates';
import { InputError } from '../../../core/input-error';
import type { Input } from '../../files';
import { BEFORE_ANVIL, fromBedrock } from '../faults';
import { numberedDimension } from './dimension-ids';
import type { Place } from './region-folder';

export interface RegionPath {
  path: string;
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
}

const MAX_PATH_LENGTH = 1024;

/** A world's folder, then a dimension's of any era, then a kind of region, then the file. All but the last are optional. */
const REGION_PATH =
  /^((?:[^/]*\/)*?)(?:DIM(-?\d+)\/|dimensions\/([^/]+)\/(.+?)\/(?=(?:region|entities|poi)\/))?(?:(region|entities|poi)\/)?([^/]+)\.mca$/;

function placeInName(name: string): Place | null {
  const place = /^r\.(-?\d+)\.(-?\d+)$/.exec(name)?.slice(1).map(Number);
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
  return root.replace(/_(nether|the_end)\/$/, '/');
}

/** Null if it has neither a `level.dat` nor regions. */
export function findLayout({ name, files }: Input): Layout | null {
  const paths = [...files.keys()].filter((path) => path.length <= MAX_PATH_LENGTH);
  const levels = paths.flatMap((path) => /^(.*\/|)level\.dat$/.exec(path)?.[1] ?? []);
  const matches = paths.flatMap((path) => {
    const match = path.endsWith('.mca') ? REGION_PATH.exec(path) : null;
    return match && match[5] !== 'poi' ? [match] : [];
  });
  if (matches.length === 0) {
    if (paths.some((path) => /(^|\/)db\/(CURRENT|MANIFEST-\d+|\d+\.(ldb|log))$|(^|\/)levelname\.txt$/.test(path)))
      throw new InputError(`${name} ${fromBedrock('world')}`);
    if (paths.some((path) => path.endsWith('.mcr'))) throw new InputError(`${name} ${BEFORE_ANVIL}`);
    return levels.length > 0 ? { root: levels[0], regions: [] } : null;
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
      const dimension = namespace ? `${namespace}:${id}` : isNamed ? numberedDimension(Number(number ?? 0)) : null;
      return { path, place: placeInName(file), dimension, holds: kind === 'entities' ? 'entities' : 'blocks' };
    });
  // Minecraft ignores a copy such as `r.0.0 (1).mca`.
  const wellNamed = regions.filter(({ place }) => place);

  return { root, regions: wellNamed.length > 0 ? wellNamed : regions };
}
