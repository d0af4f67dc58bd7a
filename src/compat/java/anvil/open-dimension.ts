import CRC32 from 'crc-32';
import type { VerticalRange } from '../../../engine/world/column';
import type { OnNote } from '../../../io/files';
import type { Dimension } from '../contents';
import { noting, unlessDamaged } from '../../../io/faults';
import type { Compound } from '../nbt/compound';
import { AIR_STATE, isAir } from '../state-text';
import { mapPalette } from '../upgrade/map-palette';
import { upgradeState } from '../upgrade/upgrade-state';
import { FLATTENING } from '../versions';
import { Chunk, readEntities } from './chunk';
import { biomeCells, surfaceBiomes } from './chunk-biomes';
import { usualBiome } from './dimension-ids';
import { findRange } from './find-range';
import type { ForgeRegistry } from './forge-registry';
import type { StoredDimension, StoredWorld } from './stored-world';
import type { NamedColumn, NamedSection, RangeHints } from '../../../protocol/file-messages';

interface OpenDimension extends StoredDimension {
  range: VerticalRange;
  registry: ForgeRegistry;
}

function isWithin({ minSection, sectionCount }: VerticalRange, sectionY: number): boolean {
  return sectionY >= minSection && sectionY < minSection + sectionCount;
}

function upgradedSections({ range, registry }: OpenDimension, chunk: Chunk): NamedSection[] {
  return Array.from({ length: range.sectionCount }, (_, index) => {
    const section = chunk.readSection(range.minSection + index, registry.blocks) ?? {
      palette: [AIR_STATE],
      indices: null,
    };
    return mapPalette(section, (state) => upgradeState(state, chunk.dataVersion ?? 0));
  });
}

/** Its blocks and biomes alone. */
function skim(dimension: OpenDimension, chunk: Chunk): NamedColumn {
  const { id, range, registry } = dimension;
  const sections = upgradedSections(dimension, chunk);
  const cells = biomeCells(chunk, range, registry.biomes, usualBiome(id));
  const biomes = surfaceBiomes(cells, sections, range.minSection);
  return {
    sections,
    biomes,
    biomeCells: cells,
    blockEntities: [],
    entities: [],
    dataVersion: chunk.dataVersion ?? 0,
    notes: [],
  };
}

/** Only a chunk that is far from the start, in a world that does not declare its height, can outgrow the range. */
function checkHeight({ range, registry }: OpenDimension, chunk: Chunk, onNote: OnNote): void {
  const cut = [...chunk.sectionTags.keys()].filter(
    (y) => !isWithin(range, y) && !chunk.readSection(y, registry.blocks)?.palette.every(isAir),
  );
  if (cut.length === 0) return;
  const [bottom, top] = [range.minSection * 16, (range.minSection + range.sectionCount) * 16 - 1];
  onNote(
    `has blocks outside the world’s heights of ${bottom} to ${top}, which are not shown; to see them, go there and open the world again`,
  );
}

async function readColumn(dimension: OpenDimension, x: number, z: number): Promise<NamedColumn | null> {
  const { blocks, range } = dimension;
  const notes: string[] = [];
  const onNote: OnNote = (note) => notes.push(note);
  const parse = (tags: Compound): [Chunk, NamedColumn] | null => {
    const chunk = new Chunk(tags);
    if (!chunk.isFinished) return null;
    checkHeight(dimension, chunk, noting(blocks.nameOf(x, z), onNote));
    const blockEntities = chunk.readBlockEntities(x, z).filter(({ position: [, y] }) => isWithin(range, y >> 4));
    const entities = readEntities(chunk.tags, chunk.dataVersion ?? 0, x, z);
    return [chunk, { ...skim(dimension, chunk), blockEntities, entities, notes }];
  };
  const found = await blocks.read(x, z, parse, onNote);
  if (!found) return null;
  const [chunk, column] = found;
  if (column.dataVersion < FLATTENING || chunk.awaitsShaping) {
    const { shapeColumn } = await import('../upgrade/shape-blocks');
    const readNeighbour = (stepX: number, stepZ: number): Promise<NamedSection[] | null> =>
      unlessDamaged(blocks.read(x + stepX, z + stepZ, (tags) => upgradedSections(dimension, new Chunk(tags))));
    Object.assign(column, await shapeColumn(column, range.minSection * 16, readNeighbour));
  }
  const parseEntities = (tags: Compound): NamedColumn['entities'] =>
    readEntities(tags, tags.integer('DataVersion') ?? column.dataVersion, x, z);
  const apart = await unlessDamaged(dimension.entities.read(x, z, parseEntities, onNote), onNote);
  return { ...column, entities: column.entities.concat(apart ?? []) };
}

function skimColumn(dimension: OpenDimension, x: number, z: number): Promise<NamedColumn | null> {
  return dimension.blocks.read(x, z, (tags) => {
    const chunk = new Chunk(tags);
    return chunk.isFinished ? skim(dimension, chunk) : null;
  });
}

export async function openDimension(
  world: StoredWorld,
  stored: StoredDimension,
  hints: RangeHints,
): Promise<Dimension> {
  const notes = [...world.notes];
  const range = hints.range ?? (await findRange(world, stored, hints.near, (note) => notes.push(note)));
  const open = { ...stored, range, registry: world.level.registry };
  const { blocks, biomes } = open.registry;
  const setting = [stored.id, range.minSection, range.sectionCount, CRC32.str([...blocks, '', ...biomes].join())];
  const dimension: Dimension = {
    id: stored.id,
    range,
    regions: stored.blocks.regions,
    notes,
    findStart: async () => (await import('./find-start')).findStart(dimension, stored.blocks, world.level),
    readColumn: (x, z) => readColumn(open, x, z),
    skimColumn: (x, z) => skimColumn(open, x, z),
    inFileOrder: (chunks) => stored.blocks.inFileOrder(chunks),
    stamp: async (regions) => [...setting, ...(await Promise.all(regions.map((at) => stored.blocks.stamp(at))))].join(),
  };
  return dimension;
}
