// Takes back what the log holds: one step for a player's undo, or all of a player's since a time for the owner.
import { columnOfKey, placeInColumn, SECTION_VOLUME, type Vec3 } from '../../core/coordinates';
import { stateToText } from '../../engine/blocks/foreign-states';
import { IS_FLUID_BLOCK } from '../../engine/blocks/state-tables';
import { AIR, STATES } from '../../engine/blocks/states';
import { NO_EXTRAS } from '../../engine/world/column-extras';
import { UNCHANGED } from '../../engine/world/column-edits';
import {
  blockAt,
  endOfRun,
  fillBlocks,
  ONLY_AIR,
  type PalettedBlocks,
  uniformBlocks,
} from '../../engine/world/paletted-blocks';
import type { World } from '../../engine/world/world';
import type { Change, ColumnPatch, EntityChange } from '../../sim/editing/change';
import { forEachEditedRun } from '../edit-runs';
import { readLogEntry, RUN_NUMBERS } from './journal';
import { undoExtras } from './undo-extras';
import type { LogEntry, LogFilter, WorldStore } from './world-store';

interface Undoing {
  sections: Map<number, PalettedBlocks>;
  entities: Map<number, EntityChange>;
  /** The steps that changed the column's pasted entities or biomes. */
  pastingSteps: Set<number>;
}

const isOpen = (state: number): boolean => state === AIR || IS_FLUID_BLOCK[state] === 1;

/** A door that has been opened since, or a hole that water has run into, is still that player's work. */
function isAsLeft(now: number, left: number): boolean {
  return STATES[now].block === STATES[left].block || (isOpen(now) && isOpen(left));
}

/** A cell that somebody has since made into something else is left to them. */
function findUndoing(world: World, key: number, log: Iterable<LogEntry>): Undoing {
  const [x, z] = columnOfKey(key);
  const undoing: Undoing = { sections: new Map(), entities: new Map(), pastingSteps: new Set() };
  for (const entry of log) {
    const { runs, formerEntities, formerPasted } = readLogEntry(entry);
    if (formerPasted) undoing.pastingSteps.add(entry.step);
    for (let run = runs.length - RUN_NUMBERS; run >= 0; run -= RUN_NUMBERS) {
      const y = runs[run] >> 12;
      const present = world.section(x, y, z) ?? ONLY_AIR;
      const undone = undoing.sections.get(y) ?? uniformBlocks(UNCHANGED);
      undoing.sections.set(y, undone);
      const first = runs[run] & (SECTION_VOLUME - 1);
      for (let cell = first, end; cell < first + runs[run + 1]; cell = end) {
        end = endOfRun(undone, cell, endOfRun(present, cell, first + runs[run + 1]));
        const now = blockAt(blockAt(undone, cell) === UNCHANGED ? present : undone, cell);
        if (!isAsLeft(now, runs[run + 3])) continue;
        fillBlocks(undone, cell, end, runs[run + 2]);
        if (formerEntities.has(run)) undoing.entities.set(runs[run], formerEntities.get(run));
      }
    }
  }
  return undoing;
}

/** Null if the log has nothing of the kind. All that is to be undone must have been committed. */
export function undoChange(store: WorldStore, world: World, filter: LogFilter): Change | null {
  const columns = store.loggedColumns(filter);
  if (columns.length === 0) return null;
  const patches = columns.map(({ key }): ColumnPatch => {
    const [x, z] = columnOfKey(key);
    // It is let go of once the rules have run.
    let undoing: Undoing | undefined;
    const find = (): Undoing => (undoing ??= findUndoing(world, key, store.log(key, filter)));
    return {
      x,
      z,
      // This is asked just before the column is written. What was found while it waited for land may be stale.
      pasted(column) {
        undoing = undefined;
        return undoExtras(column.pasted ?? NO_EXTRAS, store.log(key), find().pastingSteps);
      },
      forEachRun: (visit) => forEachEditedRun(find().sections, find().entities, visit),
      onSettled: () => (undoing = undefined),
    };
  });
  return {
    patches,
    cellCount: columns.reduce((sum, { cellCount }) => sum + cellCount, 0),
    span: columns.reduce<Change['span']>(
      ([low, high], { minY, maxY }) => [Math.min(low, minY), Math.max(high, maxY)],
      [Infinity, -Infinity],
    ),
  };
}

/** Each change to one cell, the latest first. */
export function* changesAt(
  log: Iterable<LogEntry>,
  position: Vec3,
): Generator<{ entry: LogEntry; from: string; to: string }> {
  const place = placeInColumn(...position);
  for (const entry of log) {
    if (position[1] < entry.minY || position[1] > entry.maxY) continue;
    const { runs } = readLogEntry(entry);
    for (let run = runs.length - RUN_NUMBERS; run >= 0; run -= RUN_NUMBERS)
      if (place >= runs[run] && place < runs[run] + runs[run + 1])
        yield { entry, from: stateToText(runs[run + 2]), to: stateToText(runs[run + 3]) };
  }
}
