// Loaded only when a Minecraft file is opened.
import { columnKey } from '../../../core/coordinates';
import { InputError } from '../../../core/input-error';
import { Counter } from '../../../io/counter';
import { lightColumn } from '../../../engine/light/light-column';
import { totalSize } from '../../../io/chosen-files';
import type { Opening, WorldShape } from '../../../protocol/host-messages';
import type { Jobs } from '../../../protocol/jobs';
import type { Column, VerticalRange } from '../../../engine/world/column';
import { WorkerPool } from '../../../sim/worker-pool';
import { farFromRegions } from './far-from-regions';
import type { Helpers } from './helpers';
import { onlyStartsAt, type WorldSource } from '../../../sim/sources/world-source';
import { extrasOf, toColumn } from '../../../sim/sources/named-column';
import { openShowroom } from '../showroom/showroom';
import type { NamedColumn } from '../../../protocol/file-messages';

const MINECRAFT_SEA_LEVEL = 63;
/** About ten thousand chunks. */
const VAST_BYTES = 64e6;
const SKIES: Record<string, WorldShape['sky'] | undefined> = {
  'minecraft:the_nether': 'nether',
  'minecraft:the_end': 'end',
};

function lit(column: Column): Column {
  lightColumn(column);
  return column;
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
  reader.setupJobs.set('openDimension', { type: 'openDimension', input: { files, dimension, range } });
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
    far: farFromRegions({ files, dimension, range }, owner, helpers.pool.size, helpers.usesCache),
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
  { files, dimension, near, range, ground = 'studio' }: NonNullable<Opening['source']>,
  helpers: Helpers,
): Promise<WorldSource> {
  return dimension === null
    ? openShowroom(files, ground, helpers)
    : openDimension({ files, dimension, near, range }, helpers);
}
