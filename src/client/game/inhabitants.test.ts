import { expect, test, vi } from 'vitest';
import { CREATURES } from '../../content/creatures/source';
import { inhabit } from './inhabitants';

test('creatures that could not be fetched are asked for again, and then only once', async () => {
  const life = {};
  const load = vi.fn().mockRejectedValueOnce(new Error('offline')).mockResolvedValue(life);
  const viewer = { hasWildlife: true };
  inhabit(viewer, { load }, {});
  await expect(viewer.inhabitants()).rejects.toMatchObject({ code: 'network' });
  expect(await Promise.all([viewer.inhabitants(), viewer.inhabitants()])).toEqual([life, life]);
  expect(load).toHaveBeenCalledTimes(2);
});

test.each([
  ['{"owner":"Ada","creature":{"look":"white"}}', true],
  ['{"creatures":3}', false],
  ['null', false],
])('without wildlife, an entity whose data is %s has them fetched: %s', (data, isFetched) => {
  const viewer = { hasWildlife: false, entities: { byId: new Map([[1, { entity: { data } }]]) } };
  inhabit(viewer, { ...CREATURES, load: async () => ({}) }, {});
  expect(viewer.inhabitants() !== undefined).toBe(isFetched);
});
