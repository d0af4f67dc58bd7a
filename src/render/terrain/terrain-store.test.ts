import { expect, test, vi } from 'vitest';
import { PADDED_TINT_SAMPLES } from '../../protocol/host-messages';
import { GRID_COLUMNS, TerrainStore } from './terrain-store';

test.each([
  [GRID_COLUMNS / 2, 0],
  [0, -GRID_COLUMNS / 2],
  [-GRID_COLUMNS / 2, GRID_COLUMNS / 2],
])('a column %i east and %i south of another does not take the place of its tints', (east, south) => {
  const recorder = () => new Proxy({}, { get: (calls, name) => (calls[name] ??= vi.fn(() => ({}))) });
  const gpu = { gl: recorder(), state: recorder() };
  const store = new TerrainStore(gpu);
  const add = (x, z) => store.setColumn({ x, z, tints: Uint8Array.of(x, z), sections: [] });
  add(3, 5);
  add(4, 5);
  expect(store.biomeTints.texture.width).toBe((GRID_COLUMNS / 2) * PADDED_TINT_SAMPLES);
  gpu.gl.texSubImage3D.mockClear();
  add(3 + east, 5 + south);
  expect(store.biomeTints.texture.width).toBe(GRID_COLUMNS * PADDED_TINT_SAMPLES);
  expect(new Set(gpu.gl.texSubImage3D.mock.calls.map(([, , u, v]) => `${u},${v}`)).size).toBe(3);
});
