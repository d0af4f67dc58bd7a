// The log has what a column's pasted entities and biomes were before each change, so the next entry has what they were after it.
import { type BiomeSection, type ColumnExtras, entityKey, withEntities } from '../../engine/world/column-extras';
import { readLogEntry } from './journal';
import type { LogEntry } from './world-store';

const textOf = (section: BiomeSection | undefined): string => `${section?.palette.join()} ${section?.indices?.join()}`;

function takenBack(now: ColumnExtras, before: ColumnExtras, after: ColumnExtras): ColumnExtras {
  const [had, has] = [before, after].map(({ entities }) => new Set(entities.map(entityKey)));
  const entities = now.entities.filter((entity) => had.has(entityKey(entity)) || !has.has(entityKey(entity)));
  const biomes = new Map(now.biomes);
  for (const y of new Set([...before.biomes.keys(), ...after.biomes.keys()])) {
    const former = before.biomes.get(y);
    if (textOf(biomes.get(y)) !== textOf(after.biomes.get(y))) continue;
    if (former) biomes.set(y, former);
    else biomes.delete(y);
  }
  const removed = before.entities.filter((entity) => !has.has(entityKey(entity)));
  return withEntities({ entities, biomes }, removed, []);
}

/** Takes back what these steps did to a column's extras, and keeps what others have pasted since. `log` is all of the column's. */
export function undoExtras(now: ColumnExtras, log: Iterable<LogEntry>, steps: ReadonlySet<number>): ColumnExtras {
  const left = new Set(steps);
  let [undone, after] = [now, now];
  for (const entry of left.size > 0 ? log : []) {
    const before = readLogEntry(entry).formerPasted;
    if (!before) continue;
    if (left.delete(entry.step)) undone = takenBack(undone, before, after);
    if (left.size === 0) break;
    after = before;
  }
  return undone;
}
