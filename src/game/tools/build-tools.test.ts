import { expect, test } from 'vitest';
import { openLocalGame } from '../../../test/support/local-game';
import { cottage } from '../../../test/support/small-imports';
import { BuildTools } from './build-tools';
import { fromBlob } from '../../compat/loading/choose';

/** Tools on a world that has a brick at 5, 150, 5. They paste at 0, 150, 0. */
async function toolsOnWorld() {
  const world = openLocalGame();
  await world.edit(['bricks', [5, 150, 5]]);
  const bench = { game: world.game, report() {}, runChange: (_, change) => change() };
  const tools = new BuildTools(bench);
  tools.select([5, 150, 5], [5, 150, 5]);
  const paste = () => (tools.adjust({ lift: 150 }), tools.paste());
  return { ...world, bench, tools, paste };
}

test('a copy outlives the host as it was copied, though the original has since been cleared', async () => {
  const { tools, paste, edit, threads, blockAt } = await toolsOnWorld();
  await tools.copySelection();
  await edit(['air', [5, 150, 5]]);
  threads.host.kill();
  expect([await paste(), await blockAt(0, 150, 0)]).toEqual(['Pasted 1 block', 'bricks']);
});

test('a copy outlives a host that dies before the paste is offered', async () => {
  const { tools, paste, bench, threads, blockAt } = await toolsOnWorld();
  const { runChange } = bench;
  bench.runChange = (label, change) =>
    runChange(label, change).finally(() => label === 'Copying' && threads.host.kill());
  await tools.copySelection();
  expect([await paste(), await blockAt(0, 150, 0)]).toEqual(['Pasted 1 block', 'bricks']);
});

test('a schematic is pasted by the host that replaces one that died at it', async () => {
  const { tools, paste, threads } = await toolsOnWorld();
  await tools.pasteFile(fromBlob('cottage.schem', new Blob([cottage()])));
  const pasted = paste();
  threads.host.kill();
  expect([await pasted, tools.value.pasting]).toEqual(['Pasted 7 blocks', null]);
});
