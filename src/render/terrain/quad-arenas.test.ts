import { expect, test, vi } from 'vitest';
import { ARENA_QUADS, QuadArenas } from './quad-arenas';

test('a mesh that is longer than an arena gets one of its own, and indices for all of it', () => {
  const recorder = () => new Proxy({}, { get: (calls, name) => (calls[name] ??= vi.fn(() => ({}))) });
  const gpu = { gl: recorder(), state: recorder() };
  const count = ARENA_QUADS + 5;
  const { arena, start } = new QuadArenas(gpu).store(new Uint32Array(count * 4));
  expect([start, arena.width * arena.height >= count]).toEqual([0, true]);
  expect(gpu.gl.bufferData.mock.lastCall[1][count * 6 - 1]).toBe(count * 4 - 1);
});
