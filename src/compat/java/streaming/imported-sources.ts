// Loaded only when a Minecraft file is opened.
import { findState } from '../../../engine/blocks/states';
import { columnKey } from '../../../core/coordinates';
import { InputError } from '../../../core/input-error';
import type { OnProgress } from '../../../io/files';
import { Counter } from '../../../io/counter';
import { naming } from '../../../io/faults';
import { lightColumn } from '../../../engine/light/light-column';
import { type ChosenFiles, totalSize } from '../../../io/chosen-files';
import type { Opening, WorldShape } from '../../../protocol/host-messages';
import type { Jobs } from '../../../protocol/jobs';
import type { Column, VerticalRange } from '../../../engine/world/column';
import { uniformBlocks } from '../../../engine/world/paletted-blocks';
import { unlitSection } from '../../../engine/world/section';
import type { MinecraftEntity } from '../../../engine/world/minecraft-entity';
import { placeEntity, type StoredEntity } from '../entities/place-entity';
import { BuildColumns } from '../clipboard/build-columns';
import type { FindingsLog } from '../../../sim/findings-log';
import { type PoolOwner, WorkerPool } from '../../../sim/worker-pool';
import { farFromRegions } from './far-from-regions';
import { onlyStartsAt, type WorldSource } from '../../../sim/sources/world-source';
import { extrasOf, toColumn } from '../../../sim/sources/named-column';
import { startBeside, subjectOf } from './subject';
import { SHOWROOM_FLOOR } from '../../../engine/blocks/built-in';
import type { NamedColumn } from '../../../protocol/file-messages';

const MINECRAFT_SEA_LEVEL = 63;
/** Minecraft's own height, and room to build above any schematic. */
const MIN_SHOWROOM_SECTIONS = 21;
/** About ten thousand chunks. */
const VAST_BYTES = 64e6;
const SKIES: Record<string, WorldShape['sky'] | undefined> = {
  'minecraft:the_nether': 'nether',
  'minecraft:the_end': 'end',
};

interface Helpers {
  owner: PoolOwner;
  workerCount: number;
  findings: FindingsLog;
  onProgress: OnProgress;
  usesCache?: boolean;
}

function lit(column: Column): Column {
  lightColumn(column);
  return column;
}

async function openShowroom(files: ChosenFiles, { owner, findings, onProgress }: Helpers): Promise<WorldSource> {
  const reader = new WorkerPool(owner, 1);
  const { build, entities, notes } = await reader
    .ask('readSchematic', { ...files, defersEntities: true }, onProgress)
    .finally(() => reader.stop());
  const range = { minSection: -1, sectionCount: Math.max(Math.ceil(build.size[1] / 16) + 3, MIN_SHOWROOM_SECTIONS) };
  // Entities are not drawn, so their tags need no work until something is copied or pasted.
  const placeEntities = (): MinecraftEntity[] =>
    (build.entities as StoredEntity[]).map((entity) => placeEntity(entity, entity.dataVersion));
  const columns = naming(files.name, () => new BuildColumns(build, range, placeEntities));
  findings.note(columns.sections(), entities);
  findings.addNotes(notes);
  const subject = subjectOf(columns.occupiedParts(), range.sectionCount);
  const floor = findState(SHOWROOM_FLOOR.name);
  const start = startBeside(subject, build.size);
  return {
    ...onlyStartsAt(start),
    drawMap() {
      throw new InputError('A schematic has no map.');
    },
    shape: { range, seaLevel: 0, sky: 'overworld', subject, dimensions: [] },
    load(x, z, { done }) {
      const column = columns.at(x, z);
      column.sections[0] = unlitSection(uniformBlocks(floor));
      done(lit(column));
    },
  };
}

/** A flat world's ground may lie far below Minecraft's sea, where the sky would be taken for the dark of a cave. */
function seaLevelBeside(column: NamedColumn | null, { minSection }: VerticalRange): number {
  const top = column?.sections.findLastIndex(({ palette }) => palette.some((name) => name !== 'minecraft:air')) ?? 0;
  return Math.min((minSection + top + 1) * 16, MINECRAFT_SEA_LEVEL);
}

async function openDimension(source: Jobs['openDimension']['input'], helpers: Helpers): Promise<WorldSource> {
  const { files, dimension } = source;
  const { owner, findings, onProgress } = helpers;
  const reader = new WorkerPool(owner, 1);
  const { range, regions, notes, start, dimensions } = await reader.ask('openDimension', source, onProgress);
  reader.setupJob = { type: 'openDimension', input: { files, dimension, range } };
  findings.addNotes(notes);
  const filled = new Set(regions.map(([x, z]) => columnKey(x, z)));
  const [startX, , startZ] = start.position.map((value) => Math.floor(value) >> 4);
  const seaLevel = seaLevelBeside(await reader.ask('readChunk', { x: startX, z: startZ }).catch(() => null), range);
  return {
    ...onlyStartsAt(start),
    drawMap: (area, handlers) => reader.runUntilAnswered('surveyRegions', area, handlers),
    shape: {
      range,
      seaLevel,
      sky: SKIES[dimension] ?? 'overworld',
      subject: null,
      dimensions,
      isVast: totalSize(files) > VAST_BYTES,
    },
    far: farFromRegions({ files, dimension, range }, owner, helpers.workerCount, helpers.usesCache),
    load(x, z, { done, lost }) {
      const skip = (problem?: string): void => {
        if (problem && findings.isFirstSight(x, z)) findings.noteProblem(problem);
        done(lit(toColumn(x, z, null, range)));
      };
      const take = (named: NamedColumn | null): void => {
        let column: Column;
        try {
          column = toColumn(x, z, named, range);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          return skip(`${files.name} ${error.message}`);
        }
        if (named) column.imported = extrasOf(named, range);
        if (named && findings.isFirstSight(x, z)) {
          const entities = new Counter();
          for (const { id } of named.entities) entities.add(id);
          findings.note(column.sections, entities.toTally());
          findings.addNotes(named.notes);
        }
        done(lit(column));
      };
      if (filled.has(columnKey(x >> 5, z >> 5)))
        reader.run('readChunk', { x, z }, [], { done: take, refused: skip, lost });
      else skip();
    },
  };
}

/** Call `loadBlockSets` first. */
export function openImportedSource(
  { files, dimension, near }: NonNullable<Opening['source']>,
  helpers: Helpers,
): Promise<WorldSource> {
  return dimension === null ? openShowroom(files, helpers) : openDimension({ files, dimension, near }, helpers);
}
