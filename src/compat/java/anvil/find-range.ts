// A dimension's heights. They cover what Minecraft gives it, what the world's files declare, and what its chunks hold.
import * as v from 'valibot';
import { columnKey, type Vec3 } from '../../../core/coordinates';
import { InputError } from '../../../core/input-error';
import { clamp } from '../../../core/math';
import type { VerticalRange } from '../../../engine/world/column';
import type { ByteSource, OnNote } from '../../../io/files';
import { openZip } from '../../../io/zip';
import { unlessDamaged } from '../../../io/faults';
import { MEGABYTE } from '../../../io/limits';
import { withNamespace } from '../state-text';
import { DEEP_WORLDS } from '../versions';
import { Chunk, MAX_SECTION, MIN_SECTION } from './chunk';
import { OVERWORLD } from './dimension-ids';
import type { Level } from './level';
import { nearestFirst, type Place, type RegionFolder } from './region-folder';
import { sampleChunks, type StoredDimension, type StoredWorld } from './stored-world';
import { DATA_PACK_FILE } from './world-files';

/** About a second's reading, and all of a lone region. */
const MAX_SCANNED_CHUNKS = 1024;
/** Such a world is taller than usual only if chunks were copied into it. */
const MAX_SCANNED_IF_VANILLA = 128;
const MAX_SCANNED_REGIONS = 64;
/** The largest real ones, which list every biome, have a few megabytes. */
const MAX_JSON_BYTES = 16 * MEGABYTE;

const HEIGHTS = v.object({ min_y: v.optional(v.number(), 0), height: v.optional(v.number(), 256) });
const DIMENSION = v.object({ type: v.union([v.string(), HEIGHTS]) });
type Heights = v.InferOutput<typeof HEIGHTS>;

/** The files of every data pack that is not turned off, each with its name for messages. */
async function dataPackFiles({ input, root, level }: StoredWorld, onNote: OnNote): Promise<[string, ByteSource][]> {
  const found: [string, ByteSource][][] = [];
  for (const [path, source] of input.files) {
    const [folder, pack, inner] = path.slice(root.length).split('/');
    if (!path.startsWith(root) || folder.toLowerCase() !== 'datapacks' || !DATA_PACK_FILE.test(path)) continue;
    if (level.disabledPacks?.includes(`file/${pack}`)) continue;
    const name = `${input.name}: ${path}`;
    const zipped = inner === undefined ? ((await unlessDamaged(openZip(name, source), onNote)) ?? []) : null;
    found.push(zipped ? Array.from(zipped, ([within, file]) => [`${name}/${within}`, file]) : [[name, source]]);
  }
  return found.flat();
}

async function readJson<Schema extends v.GenericSchema>(
  schema: Schema,
  name: string,
  source: ByteSource,
): Promise<v.InferOutput<Schema>> {
  const bytes = await source.read(0, Math.min(source.size, MAX_JSON_BYTES));
  try {
    return v.parse(schema, JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    throw new InputError(`${name} is not valid, so the world’s height is taken from its chunks`);
  }
}

/** Where packs or their overlays disagree, all count: a range that is too tall costs only some empty sections. */
async function declaredHeights(world: StoredWorld, id: string, onNote: OnNote): Promise<Heights[]> {
  const files = await dataPackFiles(world, onNote);
  const readAll = async <Schema extends v.GenericSchema>(
    schema: Schema,
    kind: string,
    name: string,
  ): Promise<v.InferOutput<Schema>[]> => {
    const ending = `/data/${withNamespace(name).replace(':', `/${kind}/`)}.json`.toLowerCase();
    const matching = files.filter(([path]) => path.toLowerCase().endsWith(ending));
    const values = await Promise.all(matching.map((file) => unlessDamaged(readJson(schema, ...file), onNote)));
    return values.filter((value) => value !== null);
  };
  // A type is given by its name or in full. Minecraft's three dimensions have types of their own names.
  const inLevel = world.level.dimensions?.compound(id);
  const inFull = inLevel?.compound('type');
  const types = new Set([
    inLevel?.string('type') ?? id,
    ...(inFull ? [{ min_y: inFull.integer('min_y') ?? 0, height: inFull.integer('height') ?? 256 }] : []),
    ...(await readAll(DIMENSION, 'dimension', id)).map(({ type }) => type),
  ]);
  const heights: Heights[] = [];
  for (const type of types)
    heights.push(...(typeof type === 'string' ? await readAll(HEIGHTS, 'dimension_type', type) : [type]));
  return heights;
}

/** They come by region, so that each is inflated from a zip only once. */
async function chunksNearest(folder: RegionFolder, [x, , z]: Vec3, count: number): Promise<Place[]> {
  const places: Place[] = [];
  for (const region of nearestFirst(folder.regions, [x / 512 - 0.5, z / 512 - 0.5]).slice(0, MAX_SCANNED_REGIONS)) {
    places.push(...((await unlessDamaged(folder.chunksIn(region))) ?? []));
    if (places.length >= 4 * count) break;
  }
  const nearest = new Set(nearestFirst(places, [x / 16, z / 16]).slice(0, count));
  return places.filter((place) => nearest.has(place));
}

/** The heights of the sections in the chunks round where Minecraft left the player, and round `near`. */
async function scanHeights({ id, blocks }: StoredDimension, level: Level, near?: Vec3): Promise<Set<number>> {
  const start = [level.player, level.spawn].find((place) => place?.dimension === id)?.position ?? [0, 0, 0];
  const count = level.isVanilla ? MAX_SCANNED_IF_VANILLA : MAX_SCANNED_CHUNKS;
  const places = await Promise.all([start, near ?? start].map((centre) => chunksNearest(blocks, centre, count)));
  const heights = new Set<number>();
  for (const place of new Map(places.flat().map((each) => [columnKey(...each), each])).values()) {
    const chunk = await unlessDamaged(blocks.read(...place, (tags) => new Chunk(tags)));
    for (const y of chunk?.sectionTags.keys() ?? []) heights.add(y);
  }
  return heights;
}

export async function findRange(
  world: StoredWorld,
  stored: StoredDimension,
  near: Vec3 | undefined,
  onNote: OnNote,
): Promise<VerticalRange> {
  const { level } = world;
  const [x, , z] = level.spawn?.position ?? [0, 0, 0];
  const samples = await sampleChunks(stored.blocks, nearestFirst(stored.blocks.regions, [x >> 9, z >> 9]));
  const newest = Math.max(level.dataVersion ?? Infinity, ...samples.map(({ dataVersion }) => dataVersion ?? 0));
  const declared = await declaredHeights(world, stored.id, onNote);
  const heights = [
    ...(stored.id === OVERWORLD && newest >= DEEP_WORLDS ? [-4, 19] : [0, 15]),
    ...declared.flatMap(({ min_y, height }) => [min_y, min_y + height - 1].map((y) => Math.floor(y / 16))),
    ...samples.flatMap(({ sectionTags }) => [...sectionTags.keys()]),
    // A mod, or a data pack that has since been removed, leaves the height nowhere but in the chunks that it saved.
    ...(await scanHeights(stored, level, near)),
  ].map((y) => clamp(y, MIN_SECTION, MAX_SECTION));
  const minSection = Math.min(...heights);
  return { minSection, sectionCount: Math.max(...heights) - minSection + 1 };
}
