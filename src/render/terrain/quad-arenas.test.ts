import { expect, test, vi } from 'vitest';
import { ARENA_QUADS, QuadArenas } from './quad-arenas';

const recorder = () => new Proxy({}, { get: (calls, name) => (calls[name] ??= vi.fn(() => ({}))) });

test('a mesh that is longer than an arena gets one of its own, and indices for all of it', () => {
  const gpu = { gl: recorder(), state: recorder() };
  const count = ARENA_QUADS + 5;
  const { arena, start } = new QuadArenas(gpu).store(new Uint32Array(count * 4));
  expect([start, arena.width * arena.height >= count]).toEqual([0, true]);
  expect(gpu.gl.bufferData.mock.lastCall[1][count * 6 - 1]).toBe(count * 4 - 1);
});

test('an arena grows in steps, with what it holds, and a spare one is given back', () => {
  const gpu = { gl: recorder(), state: recorder() };
  const arenas = new QuadArenas(gpu, 2);
  const step = new Uint32Array((ARENA_QUADS / 4) * 2);
  const ranges = [arenas.store(step)];
  expect(arenas.reservedBytes).toBe(step.byteLength);
  while (ranges.length < 5) ranges.push(arenas.store(step));
  expect(ranges.map(({ arena }) => arena === ranges[0].arena)).toEqual([true, true, true, true, false]);
  expect(ranges.map(({ start }) => (start / ARENA_QUADS) * 4)).toEqual([0, 1, 2, 3, 0]);
  expect(gpu.gl.copyTexSubImage2D).toHaveBeenCalledTimes(3);
  arenas.release(ranges[4]);
  expect(arenas.reservedBytes).toBe(step.byteLength * 5);
  arenas.release(ranges[0]);
  expect(arenas.reservedBytes).toBe(step.byteLength * 4);
});
