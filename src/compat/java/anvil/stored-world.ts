// A world's folders and `level.dat`, ready to be read as stored or for play.
import CRC32 from 'crc-32';
import { WORLD_LIMIT } from '../../../core/coordinates';
import { InputError } from '../../../core/input-error';
import { findFile, type Input } from '../../../io/files';
import { damaged, unlessDamaged } from '../../../io/faults';
import type { Compound } from '../nbt/compound';
import { Chunk } from './chunk';
import { biomeCells } from './chunk-biomes';
import { dimensionOfBiome, END, NETHER, OVERWORLD } from './dimension-ids';
import { currentRegions, type Layout } from './layout';
import { type Level, readLevel } from './level';
import { type Place, RegionFolder } from './region-folder';

export interface StoredDimension {
  id: string;
  blocks: RegionFolder;
  entities: RegionFolder;
}

export interface StoredWorld {
  name: string;
  identity: string;
  input: Input;
  /** The world's folder within the input, with its slash, or empty. */
  root: string;
  level: Level;
  /** The faults that were met in opening it. */
  notes: string[];
  /** The player's first. There is at least one. */
  dimensions: StoredDimension[];
}

const SAMPLED_CHUNKS = 8;
const SAMPLED_REGIONS = 4;
const AT_SEA_LEVEL = { minSection: 3, sectionCount: 1 };

export function spreadOut<Item>(items: Item[], count: number): Item[] {
  return items.length <= count
    ? items
    : Array.from({ length: count }, (_, at) => items[Math.floor((at * items.length) / count)]);
}

/** A few finished chunks, or failing that any, from the first regions that have some. */
export async function sampleChunks(folder: RegionFolder, regions: Place[]): Promise<Chunk[]> {
  const chunks: Chunk[] = [];
  for (const region of regions.slice(0, SAMPLED_REGIONS)) {
    for (const place of spreadOut((await unlessDamaged(folder.chunksIn(region))) ?? [], SAMPLED_CHUNKS)) {
      const chunk = await unlessDamaged(folder.read(...place, (tags) => new Chunk(tags)));
      if (chunk?.sectionTags.size) chunks.push(chunk);
    }
    if (chunks.length > 0) break;
  }
  return chunks;
}

function regionOf(root: Compound): Place {
  const { tags } = new Chunk(root);
  const [x, z] = [tags.integer('xPos'), tags.integer('zPos')];
  if (x === undefined || z === undefined) throw damaged('it has no position');
  if (Math.max(Math.abs(x), Math.abs(z)) * 16 > WORLD_LIMIT) throw damaged('it lies outside the world');
  return [x >> 5, z >> 5];
}

/** Where a region's first sound chunk says that it is. */
async function locateRegion(input: Input, path: string): Promise<Place> {
  const folder = new RegionFolder(input);
  folder.add([0, 0], path);
  let firstFault: InputError | undefined;
  for (const place of await folder.chunksIn([0, 0])) {
    try {
      return (await folder.read(...place, regionOf)) as Place;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      firstFault ??= error;
    }
  }
  throw firstFault ?? new InputError(`${input.name} holds no chunks`);
}

async function guessDimension(folder: RegionFolder): Promise<string> {
  const biomes = (await sampleChunks(folder, folder.regions)).map(
    (chunk) => biomeCells(chunk, AT_SEA_LEVEL, new Map(), '').palette[0],
  );
  const ids = new Set(biomes.filter((biome) => biome && !biome.startsWith('legacy:')).map(dimensionOfBiome));
  return ids.size === 1 ? [...ids][0] : OVERWORLD;
}

export async function readStoredWorld(input: Input, layout: Layout): Promise<StoredWorld> {
  const { root, unread } = layout;
  const notes: string[] = [];
  const onNote = (note: string): void => void notes.push(note);
  const level = await readLevel(input, root, onNote);
  const regions = currentRegions(input, layout, level, onNote);
  const isLone = regions.length === 1 && !findFile(input.files, `${root}level.dat`);
  const byId = new Map<string | null, StoredDimension>();
  for (const { path, place, dimension, holds } of regions) {
    const stored = byId.get(dimension) ?? {
      id: dimension ?? '',
      blocks: new RegionFolder(input),
      entities: new RegionFolder(input),
    };
    byId.set(dimension, stored);
    if (!place && holds === 'entities') continue;
    // A region that is alone may have been renamed.
    const located = place && isLone ? await unlessDamaged(locateRegion(input, path)) : null;
    stored[holds].add(located ?? place ?? (await locateRegion(input, path)), path);
  }
  const dimensions = [...byId.values()].filter(({ blocks }) => blocks.regions.length > 0);
  if (dimensions.length === 0)
    throw new InputError(
      `${input.name} ${unread ?? 'holds no chunks: a world needs the .mca files in its region folder'}`,
    );
  if (unread) onNote(`${input.name} ${unread}. Only its .mca files are shown, and they may be older`);
  for (const stored of dimensions)
    stored.id ||= dimensions.length > 1 ? OVERWORLD : await guessDimension(stored.blocks);

  const order = [END, NETHER, OVERWORLD, level.player?.dimension ?? level.spawn?.dimension];
  dimensions.sort((a, b) => order.lastIndexOf(b.id) - order.lastIndexOf(a.id) || (a.id < b.id ? -1 : 1));
  const name = level.name ?? input.name.replace(/\.(zip|mca)$/i, '');
  // Bare regions have no seed to know them by, only when and where each chunk was saved.
  const [{ blocks }] = dimensions;
  const identity =
    level.seed === undefined && level.name === undefined
      ? `regions ${blocks.regions[0].join()} ${CRC32.buf(await blocks.readHeader(blocks.regions[0])) >>> 0}`
      : `world ${level.seed ?? ''} ${level.name ?? ''}`;
  return { name, identity, input, root, level, notes, dimensions };
}
