import { expect, test, vi } from 'vitest';
import { inhabit, registerInhabitants } from './inhabitants';

test('creatures that could not be fetched are asked for again, and then only once', async () => {
  const life = {};
  const load = vi.fn().mockRejectedValueOnce(new Error('offline')).mockResolvedValue(life);
  const viewer = { hasWildlife: true };
  registerInhabitants(load);
  inhabit(viewer, {});
  await expect(viewer.inhabitants()).rejects.toMatchObject({ code: 'network' });
  expect(await Promise.all([viewer.inhabitants(), viewer.inhabitants()])).toEqual([life, life]);
  expect(load).toHaveBeenCalledTimes(2);
});
