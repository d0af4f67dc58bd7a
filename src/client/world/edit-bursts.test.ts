import { expect, onTestFinished, test, vi } from 'vitest';
import { openLocalWorld } from '../../../test/support/local-host';
import { cellsIn } from '../../../test/support/worlds';
import { parseState } from '../../engine/blocks/states';
import { EditBursts } from './edit-bursts';
import { ColumnMemory } from '../saves/column-memory';

async function settled(columns = new ColumnMemory()) {
  const world = openLocalWorld({ columns });
  world.moveTo(0);
  await world.settle();
  return world;
}

test('each edit of a burst is saved before it is answered, and all but the first are shown together', async () => {
  const world = await settled();
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const bursts = new EditBursts(world.client);
  const set = (x, name) => bursts.edit([{ position: [x, 141, 4], state: parseState(name) }], false);
  // Too many runs for the record to be small before it is compressed.
  const stripes = cellsIn([0, 130, 0], [15, 137, 15]).filter(([x]) => x % 2 === 0);
  await bursts.edit(
    stripes.map((position) => ({ position, state: parseState('bricks') })),
    false,
  );
  const afterFirst = structuredClone(world.shown);
  for (let x = 3; x < 12; x++) await set(x, 'glowstone');
  expect(world.shown).toEqual(afterFirst);
  const atOnce = await world.columns.read(0, 0);

  vi.runAllTimers();
  await world.blockAt(0, 0, 0);
  const afterBurst = structuredClone(world.shown);
  expect(afterBurst).not.toEqual(afterFirst);
  expect(afterBurst).toEqual((await settled(new ColumnMemory([atOnce]))).shown);
  expect((await world.columns.read(0, 0)).bytes.length).toBeLessThan(atOnce.bytes.length / 10);

  await set(3, 'air');
  expect(world.shown).not.toEqual(afterBurst);
});
