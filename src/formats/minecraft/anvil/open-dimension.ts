import type { VerticalRange } from '../../../world/column';
import type { Dimension, NamedColumn, NamedSection } from '../contents';
import { Counter } from '../counter';
import { unlessDamaged } from '../faults';
import type { Compound } from '../nbt/compound';
import { AIR_STATE } from '../state-text';
import { countEntities } from '../stored-tags';
import { mapPalette } from '../upgrade/map-palette';
import { upgradeState } from '../upgrade/upgrade-state';
import { DEEP_WORLDS, FLATTENING } from '../versions';
import { Chunk, entitiesIn } from './chunk';
import { surfaceBiomes } from './chunk-biomes';
import { OVERWORLD, usualBiome } from './dimension-ids';
import type { Level } from './level';
import { nearestFirst, type Place } from './region-folder';
import { sampleChunks, type StoredDimension } from './stored-world';

async function findRange({ id, blocks }: StoredDimension, level: Level): Promise<VerticalRange> {
  const [x, , z] = level.spawn?.position ?? [0, 0, 0];
  const chunks = await sampleChunks(blocks, nearestFirst(blocks.regions, [x >> 9, z >> 9]));
  const newest = Math.max(level.dataVersion ?? Infinity, ...chunks.map(({ dataVersion }) => dataVersion ?? 0));
  const usual = id === OVERWORLD && newest >= DEEP_WORLDS ? [-4, 19] : [0, 15];
  // Since 1.18 a chunk stores every section, empty or not, so one is enough to show a data pack's height.
  const heights = [...usual, ...chunks.flatMap(({ sectionTags }) => [...sectionTags.keys()])];
  const minSection = Math.min(...heights);
  return { minSection, sectionCount: Math.max(...heights) - minSection + 1 };
}

function upgradedSections(chunk: Chunk, { minSection, sectionCount }: VerticalRange): NamedSection[] {
  return Array.from({ length: sectionCount }, (_, index) => {
    const section = chunk.readSection(minSection + index) ?? { palette: [AIR_STATE], indices: null };
    return mapPalette(section, (state) => upgradeState(state, chunk.dataVersion ?? 0));
  });
}

async function readColumn(stored: StoredDimension, range: VerticalRange, [x, z]: Place): Promise<NamedColumn | null> {
  const { minSection, sectionCount } = range;
  const found = await stored.blocks.read(x, z, (tags) => {
    const chunk = new Chunk(tags);
    if (!chunk.isFinished) return null;
    const blockEntities = chunk
      .readBlockEntities(x, z)
      .filter(({ position: [, y] }) => y >> 4 >= minSection && y >> 4 < minSection + sectionCount);
    return { chunk, blocks: { sections: upgradedSections(chunk, range), blockEntities } };
  });
  if (!found) return null;
  const { chunk } = found;
  let { blocks } = found;
  if ((chunk.dataVersion ?? 0) < FLATTENING || chunk.awaitsShaping) {
    const { shapeColumn } = await import('../upgrade/shape-blocks');
    const sectionsIn = (tags: Compound): NamedSection[] => upgradedSections(new Chunk(tags), range);
    blocks = await shapeColumn(blocks, minSection * 16, (stepX, stepZ) =>
      unlessDamaged(stored.blocks.read(x + stepX, z + stepZ, sectionsIn)),
    );
  }
  const entities = new Counter();
  countEntities(entitiesIn(chunk.tags), entities);
  await unlessDamaged(stored.entities.read(x, z, (tags) => countEntities(entitiesIn(tags), entities)));
  const biomes = surfaceBiomes(chunk, blocks.sections, minSection).map((biome) => biome ?? usualBiome(stored.id));
  return { ...blocks, biomes, entities: entities.toTally() };
}

function skimColumn(stored: StoredDimension, range: VerticalRange, [x, z]: Place): Promise<NamedColumn | null> {
  return stored.blocks.read(x, z, (tags) => {
    const chunk = new Chunk(tags);
    if (!chunk.isFinished) return null;
    const sections = upgradedSections(chunk, range);
    const biomes = surfaceBiomes(chunk, sections, range.minSection).map((biome) => biome ?? usualBiome(stored.id));
    return { sections, biomes, blockEntities: [], entities: new Counter().toTally() };
  });
}

export async function openDimension(stored: StoredDimension, level: Level): Promise<Dimension> {
  const range = await findRange(stored, level);
  const dimension: Dimension = {
    id: stored.id,
    range,
    regions: stored.blocks.regions,
    findStart: async () => (await import('./find-start')).findStart(dimension, stored.blocks, level),
    readColumn: (x, z) => readColumn(stored, range, [x, z]),
    skimColumn: (x, z) => skimColumn(stored, range, [x, z]),
  };
  return dimension;
}
