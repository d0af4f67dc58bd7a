import { expect, test, vi } from 'vitest';
import { ARENA_QUADS, ARENA_WIDTH, QuadArenas } from './quad-arenas';

const recorder = () => new Proxy({}, { get: (calls, name) => (calls[name] ??= vi.fn(() => ({}))) });

test('a mesh that is longer than an arena gets one of its own, and indices for all of it', () => {
  const gpu = { gl: recorder(), state: recorder() };
  const count = ARENA_QUADS + 5;
  const { arena, start } = new QuadArenas(gpu).store(new Uint32Array(count * 4));
  expect([start, arena.width * arena.height >= count]).toEqual([0, true]);
  expect(gpu.gl.bufferData.mock.lastCall[1][count * 6 - 1]).toBe(count * 4 - 1);
});

test('an arena grows in steps, with what it holds, and an empty one is given back', () => {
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
  expect(arenas.isSparse).toBe(false);
  arenas.compact(ranges.slice(0, 4));
  expect(arenas.reservedBytes).toBe(step.byteLength * 4);
});

/** Keeps the first word of each record, and refuses a rectangle that leaves its texture. */
function gpuWithTexels() {
  let bound, attached;
  const gl = recorder();
  const fill = (x, y, width, height, valueAt) => {
    if (x + width > ARENA_WIDTH || (y + height) * ARENA_WIDTH > bound.texels.length) throw new Error('out of bounds');
    for (let row = 0; row < height; row++)
      for (let column = 0; column < width; column++)
        bound.texels[(y + row) * ARENA_WIDTH + x + column] = valueAt(column, row);
  };
  gl.texStorage2D = (...values) => (bound.texels = new Uint32Array(values[3] * values[4]));
  gl.framebufferTexture2D = (...values) => (attached = values[3]);
  gl.texSubImage2D = (_target, _level, x, y, width, height, _format, _type, words, offset) =>
    fill(x, y, width, height, (column, row) => words[offset + (row * width + column) * 2]);
  gl.copyTexSubImage2D = (_target, _level, x, y, fromX, fromY, width, height) =>
    fill(x, y, width, height, (column, row) =>
      fromX + column < ARENA_WIDTH ? attached.texels[(fromY + row) * ARENA_WIDTH + fromX + column] : 0,
    );
  return { gl, state: Object.assign(recorder(), { bindForUpload: ({ handle }) => (bound = handle) }) };
}

test('compacting gives back the room of scattered meshes, and the rest keep their records', () => {
  const arenas = new QuadArenas(gpuWithTexels(), 2);
  const lengths = [1, 700, 1024, 1025, 2048, 5000, 333];
  const store = (_, index) => {
    const words = new Uint32Array(lengths[index % lengths.length] * 2).map((_, word) => index * 1e4 + (word >> 1));
    return { first: words[0], range: arenas.store(words) };
  };
  const all = Array.from({ length: 400 }, store);
  const kept = all.filter((_, index) => index % 5 < 2);
  for (const mesh of all) if (!kept.includes(mesh)) arenas.release(mesh.range);
  expect(arenas.reservedBytes).toBeGreaterThan(arenas.usedBytes * 2.4);
  while (arenas.isSparse) arenas.compact(kept.map(({ range }) => range));
  expect(arenas.reservedBytes).toBeLessThan(arenas.usedBytes * 1.4);

  kept.push(...Array.from({ length: 100 }, store));
  const isWhole = ({ first, range: { arena, start, count } }) =>
    arena.handle.texels.subarray(start, start + count).every((word, quad) => word === first + quad);
  expect(kept.filter((mesh) => !isWhole(mesh)).length).toBe(0);
});
