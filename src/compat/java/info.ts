// What a file holds, as it is stored. docs/playing/minecraft-formats.md gives the conventions.
import { cellIndex, SECTION_VOLUME, type Vec3 } from '../../core/coordinates';
import { InputError } from '../../core/input-error';
import { buildBlockAt, isInBuild } from '../../engine/world/build';
import type { Input, OnProgress } from '../../io/files';
import { Chunk, entitiesIn } from './anvil/chunk';
import { OVERWORLD } from './anvil/dimension-ids';
import type { NamesById } from './anvil/forge-registry';
import type { Place, RegionFolder } from './anvil/region-folder';
import { readStoredWorld, type StoredWorld } from './anvil/stored-world';
import { Counter, type Tally } from '../../io/counter';
import { unlessDamaged } from '../../io/faults';
import { identify } from './identify';
import type { Compound } from './nbt/compound';
import { readSchematic } from './schematics/read-schematic';
import type { StoredBuild } from './schematics/stored-build';
import { AIR_STATE, isAir, splitState } from './state-text';
import { countEntities } from './stored-tags';
import type { Paletted } from './upgrade/map-palette';
import { storedName } from './upgrade/numeric-ids';
import { judgeVersion, upgradeStoredState } from './upgrade/upgrade-build';
import { isCurrentBlock } from './upgrade/upgrade-state';
import { RELEASE_1_13 } from './versions';

export interface Info {
  format: string;
  dataVersion: number | null;
  size: Vec3 | null;
  /** Every stored chunk that could be read, finished or not. */
  chunks: number | null;
  nonAir: number;
  /** By name, without air, the commonest first. */
  blocks: Tally;
  /** Those of `blocks` that are drawn as the stand-in. */
  unsupported: Tally;
  /** The name at each position that was asked about. */
  at: string[];
  /** Those that are not drawn. */
  entities: Tally;
  /** By id, without their riders. */
  allEntities: Tally;
  /** What was skipped, or read in spite of a fault, and why. */
  problems: string[];
  name: string;
  /** A world's, with the player's first. The counts are the overworld's, if it has one. */
  dimensions: string[];
}

const MAX_PROBLEMS = 100;
const OTHER_KINDS = { sunhewnWorld: 'a Sunhewn world', resourcePack: 'a resource pack', shaderPack: 'a shader pack' };

function countCells<Entry>({ palette, indices }: Paletted<Entry>, add: (entry: Entry, count: number) => void): void {
  const counts = new Uint16Array(palette.length);
  if (indices) for (let cell = 0; cell < SECTION_VOLUME; cell++) counts[indices[cell]]++;
  else counts[0] = SECTION_VOLUME;
  palette.forEach((entry, place) => add(entry, counts[place]));
}

function sumUp(states: Counter, dataVersion: number): Pick<Info, 'nonAir' | 'blocks' | 'unsupported'> {
  const [blocks, unsupported] = [new Counter(), new Counter()];
  let nonAir = 0;
  for (const [state, count] of states.counts) {
    const name = storedName(state);
    if (isAir(name)) continue;
    nonAir += count;
    blocks.add(name, count);
    if (!isCurrentBlock(splitState(upgradeStoredState(state, dataVersion)).name)) unsupported.add(name, count);
  }
  return { nonAir, blocks: blocks.toTally(), unsupported: unsupported.toTally() };
}

/** None of Minecraft's entities is drawn. */
export function sumUpEntities(entities: Counter): Pick<Info, 'entities' | 'allEntities'> {
  return { entities: entities.toTally(), allEntities: entities.toTally() };
}

function describeBuild(name: string, build: StoredBuild, at: Vec3[], problems: string[]): Info {
  const { format, dataVersion, size, palette } = build;
  const states = new Counter();
  for (const section of build.sections.values())
    countCells(section, (place, count) => states.add(palette[place], count));
  return {
    format,
    dataVersion,
    size,
    chunks: null,
    ...sumUp(states, judgeVersion(build)),
    at: at.map((cell) => storedName(palette[isInBuild(build, cell) ? buildBlockAt(build, cell) : 0])),
    ...sumUpEntities(build.entityCounts),
    problems,
    name,
    dimensions: [],
  };
}

async function probe(folder: RegionFolder, blockNames: NamesById, [x, y, z]: Vec3): Promise<string> {
  const [chunkX, sectionY, chunkZ] = [x, y, z].map((at) => Math.floor(at / 16));
  const section = await unlessDamaged(
    folder.read(chunkX, chunkZ, (tags) => new Chunk(tags).readSection(sectionY, blockNames)),
  );
  return storedName(section?.palette[section.indices?.[cellIndex(x, y, z)] ?? 0] ?? AIR_STATE);
}

async function describeWorld(format: string, world: StoredWorld, at: Vec3[], onProgress?: OnProgress): Promise<Info> {
  const dimension = world.dimensions.find(({ id }) => id === OVERWORLD) ?? world.dimensions[0];
  const [states, entities] = [new Counter(), new Counter()];
  const problems = [...world.notes];
  const blockNames = world.level.registry.blocks;
  let unlisted = 0;
  let chunks = 0;
  let newest: number | null = null;
  const report = (problem: string): void => {
    if (problems.length < MAX_PROBLEMS) problems.push(problem);
    else unlisted++;
  };
  const countChunk = (tags: Compound): void => {
    const chunk = new Chunk(tags);
    // All are read before any is counted, so that a bad chunk counts for nothing.
    const sections = [...chunk.sectionTags.keys()].flatMap((y) => chunk.readSection(y, blockNames) ?? []);
    for (const section of sections) countCells(section, (state, count) => states.add(state, count));
    countEntities(entitiesIn(chunk.tags), entities);
    if (chunk.dataVersion !== null) newest = Math.max(newest ?? 0, chunk.dataVersion);
    chunks++;
  };
  const countEntityChunk = (tags: Compound): void => countEntities(entitiesIn(tags), entities);
  const jobs = [dimension.blocks, dimension.entities].flatMap((folder) =>
    folder.regions.map((region): [RegionFolder, Place] => [folder, region]),
  );
  for (const [done, [folder, region]] of jobs.entries()) {
    const count = folder === dimension.blocks ? countChunk : countEntityChunk;
    for (const place of (await unlessDamaged(folder.chunksIn(region), report)) ?? [])
      await unlessDamaged(folder.read(...place, count, report), report);
    onProgress?.((done + 1) / jobs.length);
  }
  if (unlisted > 0) problems.push(`and ${unlisted.toLocaleString('en')} more`);
  return {
    format,
    dataVersion: world.level.dataVersion ?? newest,
    size: null,
    chunks,
    ...sumUp(states, RELEASE_1_13),
    at: await Promise.all(at.map((cell) => probe(dimension.blocks, blockNames, cell))),
    ...sumUpEntities(entities),
    problems,
    name: world.name,
    dimensions: world.dimensions.map(({ id }) => id),
  };
}

/** A world is read a chunk at a time, so its size costs no memory. */
export async function describeInput(input: Input, at: Vec3[], onProgress?: OnProgress): Promise<Info> {
  const found = await identify(input);
  const cells = at.map((position) => position.map(Math.floor) as Vec3);
  if (found.kind === 'schematic') {
    const notes: string[] = [];
    const build = await readSchematic(found.name, found.source, onProgress, (note) => notes.push(note));
    return describeBuild(input.name, build, cells, notes);
  }
  if (found.kind === 'world')
    return describeWorld(found.format, await readStoredWorld(found.input, found.layout), cells, onProgress);
  throw new InputError(`${input.name} is ${OTHER_KINDS[found.kind]}, not a Minecraft world or schematic`);
}
