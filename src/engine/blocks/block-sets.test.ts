import { expect, test, vi } from 'vitest';

const block = (name, count = 1) => ({
  name,
  model: { elements: [] },
  properties: { age: Array.from({ length: count }, (_, age) => `${age}`) },
});

/** An engine that has no block sets yet, and three on offer. */
async function freshEngine() {
  vi.resetModules();
  const engine = {
    ...(await import('./block-sets')),
    ...(await import('./state-registry')),
    ...(await import('./states')),
  };
  const fetched = [];
  const sets = ['a', 'b', 'c'].map((name, index) => ({
    name,
    firstState: 16 * (index + 1),
    capacity: 16,
    requires: name === 'c' ? ['a'] : [],
    load: async () => (fetched.push(name), { BLOCKS: [block(`${name}1`, 3), block(`${name}2`)] }),
  }));
  engine.offerBlockSets(sets);
  return { ...engine, sets, fetched };
}

test('ids do not depend on the order of loading', async () => {
  for (const order of ['abc', 'cba']) {
    const { loadBlockSets, findState } = await freshEngine();
    for (const name of order) await loadBlockSets([name]);
    expect(['air', 'a2', 'b2', 'c1'].map((name) => findState(name))).toEqual([0, 19, 35, 48]);
  }
});

test('a name or an id fetches no more sets than it must', async () => {
  const { loadBlocksNamed, loadBlocksWithIds, fetched } = await freshEngine();
  expect(loadBlocksNamed(['air', 'demo:ruby'])).toBeUndefined();
  await loadBlocksNamed(['minecraft:A1[age=2]']);
  await loadBlocksWithIds([0, 51]);
  expect(fetched).toEqual(['a', 'c']);
  expect(loadBlocksNamed(['b1'], new Set(['a']))).toBeUndefined();
  await loadBlocksNamed(['misspelt']);
  expect(fetched).toEqual(['a', 'c', 'b']);
});

test('a set that could not be fetched is tried again', async () => {
  const { loadBlockSets, isBlockName, sets } = await freshEngine();
  vi.spyOn(sets[0], 'load').mockRejectedValueOnce(new Error('offline'));
  await expect(loadBlockSets()).rejects.toMatchObject({ code: 'network' });
  await loadBlockSets();
  expect(isBlockName('a1')).toBe(true);
});

test.each([
  [{ firstState: 16, capacity: 4 }, 'has 5 states, and room for 4'],
  [{ firstState: 10, capacity: 8 }, 'has some of the ids of "engine"'],
  [{ firstState: 0xa3ff, capacity: 8 }, 'has ids past 41983'],
])('a set that does not fit at %j is refused', async (range, message) => {
  const { registerBlockSet, isBlockName } = await freshEngine();
  expect(() => registerBlockSet({ name: 'big', ...range }, [block('wide', 5)])).toThrow(
    `The block set "big" ${message}`,
  );
  expect(isBlockName('wide')).toBe(false);
});
