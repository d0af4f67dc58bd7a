import { isUnknown, nameIn, stateToText } from '../../engine/blocks/foreign-states';
import { AIR } from '../../engine/blocks/states';
import { cellIndex, type Vec3 } from '../../core/coordinates';
import { InputError } from '../../core/input-error';
import type { Input } from '../../io/files';
import { Counter } from '../../io/counter';
import { type Info, sumUpEntities } from '../../compat/java/info';
import { describeDamage } from '../../client/saves/column-memory';
import { Baseline } from '../../sim/baseline';
import { toColumn } from '../../sim/sources/named-column';
import type { Column } from '../../engine/world/column';
import { blockAt, countCells } from '../../engine/world/paletted-blocks';
import { openSourceInProcess } from './host-in-process';
import { readSave } from './read-save';
import { loadBlockSets } from '../../engine/blocks/block-sets';
import { decodeColumn } from '../../engine/storage/read-column';

/** Room for any world's columns. */
const ANY_HEIGHT = { minSection: -256, sectionCount: 512 };

/** Its edited columns alone, with the terrain under the edits unless that is a source that the file does not hold. */
export async function describeSunhewnWorld(input: Input, places: Vec3[]): Promise<Info> {
  const save = await readSave(input);
  const { record, columns } = save;
  await loadBlockSets();
  const [blocks, unsupported] = [new Map<string, number>(), new Map<string, number>()];
  const at = places.map(() => 'minecraft:air');
  const worldSource = record.source && !save.source ? null : await openSourceInProcess(save);
  const range = worldSource?.shape.range ?? ANY_HEIGHT;
  const landAt = (x: number, z: number): Promise<Column> =>
    new Promise((done, lost) =>
      worldSource ? worldSource.load(x, z, { done, lost }) : done(toColumn(x, z, null, range)),
    );
  const problems: string[] = [];
  const entities = new Counter();

  function tally({ x, z, sections, imported, pasted }: Column): void {
    for (const { id } of [...(imported?.entities ?? []), ...(pasted?.entities ?? [])]) entities.add(id);
    for (const section of sections) {
      for (const [state, count] of countCells(section)) {
        const block = nameIn(stateToText(state));
        for (const counts of state === AIR ? [] : isUnknown(state) ? [blocks, unsupported] : [blocks])
          counts.set(block, (counts.get(block) ?? 0) + count);
      }
    }
    places.forEach((place, index) => {
      const section = sections[(place[1] >> 4) - range.minSection];
      if (section && place[0] >> 4 === x && place[2] >> 4 === z)
        at[index] = nameIn(stateToText(blockAt(section, cellIndex(...place))));
    });
  }

  for (const stored of columns) {
    try {
      const column = await landAt(stored.x, stored.z);
      new Baseline(column, range).apply(decodeColumn(stored).edits);
      tally(column);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(describeDamage(stored, error.message));
    }
  }
  return {
    format: 'sunhewn',
    name: record.name,
    dataVersion: null,
    size: null,
    chunks: columns.length,
    nonAir: [...blocks.values()].reduce((sum, count) => sum + count, 0),
    blocks: Object.fromEntries(blocks),
    unsupported: Object.fromEntries(unsupported),
    at,
    ...sumUpEntities(entities),
    dimensions: [],
    problems,
  };
}
