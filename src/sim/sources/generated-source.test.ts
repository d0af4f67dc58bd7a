import { expect, test, vi } from 'vitest';
import { generatedSource } from './generated-source';

const SPAWN = { position: [1, 2, 3], yaw: 0, pitch: 0 };

test.each(['the host', 'the pool'])('the spawn is searched for once, when %s is asked first', async (first) => {
  const search = vi.fn(() => SPAWN);
  const pool = { size: 2, runUntilAnswered: (_type, _input, { done }) => done(search()) };
  const source = generatedSource({ findView: search }, {}, pool);
  if (first === 'the host') source.findView('spawn');
  expect(await Promise.all([source.findSpawn(), source.findSpawn()])).toEqual([SPAWN, SPAWN]);
  expect(source.findView('spawn')).toEqual(SPAWN);
  expect(search).toHaveBeenCalledOnce();
});
