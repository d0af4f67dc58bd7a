import { expect, test } from 'vitest';
import { startSimulation } from '../../test/support/bare-simulation';

test('two viewers far apart each get their own columns, and only the edits that they can see', async () => {
  const { addViewer, edit } = startSimulation();
  const viewers = [addViewer(0), addViewer(1000)];
  await Promise.all(viewers.map(({ settle }) => settle()));
  const xs = viewers.map(({ ofType }) => ofType('columnMeshed').map(({ mesh }) => mesh.x));
  expect(xs.map((all) => [all.length, Math.min(...all), Math.max(...all)])).toEqual([
    [21, -2, 2],
    [21, 998, 1002],
  ]);
  await edit(['bricks', [16_008, 141, 8]]);
  expect(viewers.map(({ ofType }) => ofType('sectionsMeshed').length)).toEqual([0, 1]);
});

test('two viewers of one place both see an edit, and it stays loaded until the last has left', async () => {
  const { simulation, addViewer, edit, ask } = startSimulation();
  const [first, second] = [addViewer(0), addViewer(1)];
  await Promise.all([first.settle(), second.settle()]);
  await edit(['bricks', [8, 141, 8]]);
  expect(first.ofType('sectionsMeshed')).toHaveLength(1);
  expect(second.ofType('sectionsMeshed')).toEqual(first.ofType('sectionsMeshed'));
  first.stream.close();
  await ask('flush', null);
  expect(simulation.world.has(-2, 0)).toBe(true);
  second.stream.close();
  await ask('flush', null);
  expect(simulation.world.has(-2, 0)).toBe(false);
});

test('water flows near each viewer', async () => {
  const { simulation, addViewer, edit, ask } = startSimulation();
  await Promise.all([addViewer(0).settle(), addViewer(1000).settle()]);
  await edit(['water', [8, 141, 8]], ['water', [16_008, 141, 8]]);
  for (let tick = 0; tick < 8; tick++) {
    simulation.tick();
    await ask('flush', null);
  }
  expect(simulation.world.getBlock(9, 141, 8)).not.toBe(simulation.world.getBlock(9, 142, 8));
  expect(simulation.world.getBlock(16_009, 141, 8)).toBe(simulation.world.getBlock(9, 141, 8));
});
