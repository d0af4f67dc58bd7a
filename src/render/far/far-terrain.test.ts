import { mat4 } from 'gl-matrix';
import { expect, test, vi } from 'vitest';
import { findState } from '../../engine/blocks/states';
import { meshTile } from '../../engine/meshing/far/mesh-tile';
import { plainRun } from '../../engine/world/far-stack';
import { tileBlocks, tileKey, tilesAround } from '../../engine/world/far-tiles';
import { Frustum } from '../terrain/frustum';
import { ViewLeeway } from '../terrain/view-leeway';
import { SHARE_STEPS } from './far-store';
import { chooserCode, FarTerrain } from './far-terrain';

const REACH = { distance: 700, detail: 40 };
const stack = { runs: [plainRun(64, 0, findState('stone'))], waterY: null, tints: [0, 0, 0] };
const FLAT = meshTile(Array(1024).fill(stack), 1, 0);

test('while tiles come, go and dissolve under a moving eye, all land in view is drawn once at every dither', async () => {
  const ignoring = new Proxy({}, { get: () => () => ({}) });
  const cover = { centreX: 0, centreZ: 0, coverOf: () => 'none' };
  const [frustum, leeway] = [new Frustum(), new ViewLeeway()];
  const far = new FarTerrain({ gl: ignoring, state: ignoring }, {}, { layerOf: () => 0 }, { cover, frustum, leeway });
  await vi.waitUntil(() => chooserCode.isHere(), 10_000);
  far.open();
  const { store, chooser, lists } = far;
  const drawnBy = (list) => {
    const runs = [];
    list.draw(
      { gl: { drawElements: (mode, count, type, bytes) => runs.push([bytes / 24, bytes / 24 + count / 6]) } },
      () => {},
    );
    // A flat tile's top follows its west and north walls.
    return [...store.tiles.values()].filter(({ quads }) =>
      runs.some(([from, to]) => from <= quads.start + 2 && quads.start + 2 < to),
    );
  };
  const seen = { held: 0, shared: 0, faults: [] };
  for (let frame = 0; frame < 240; frame++) {
    const eye = [frame * 0.6, 120, 5];
    const turned = mat4.rotateY([], mat4.perspective([], 1.2, 1.6, 0.1, 9000), frame * 0.002);
    frustum.update(turned);
    cover.centreX = Math.floor(eye[0] / 16);
    const wanted = tilesAround(cover.centreX * 16 + 8, 8, REACH, 48);
    const arriving = wanted.filter((tile) => !store.find(tile)).slice(0, frame === 0 ? undefined : 1);
    if (frame % 17 === 0) arriving.push(wanted[frame % wanted.length]);
    for (const tile of arriving) store.set(tile, { ...FLAT, quads: FLAT.quads.slice() });
    const kept = new Set(wanted.map(tileKey));
    if (frame % 11 === 0) for (const [key, tile] of store.tiles) if (!kept.has(key)) store.drop(tile);
    const holds = leeway.follow(eye, frustum, 200);
    if (!holds) leeway.renew(frustum, true);
    chooser.update(eye, REACH, 0.06, true, !holds);

    const [whole, dissolving] = [drawnBy(lists.land), drawnBy(lists.dissolving)];
    seen.held += Number(holds);
    seen.shared += Number(holds && dissolving.length > 0);
    for (let point = 0; point < 1024; point++) {
      const [x, z] = [Math.floor(eye[0]) + (point & 31) * 25 - 400, (point >> 5) * -13];
      if (!frustum.mayContain(x - eye[0], 64 - eye[1], z - eye[2], 0)) continue;
      const dither = (point * 37 + frame) % SHARE_STEPS;
      const holdsPoint = (tile) =>
        [x, z].every((at, axis) => Math.floor(at / tileBlocks(tile.level)) === [tile.x, tile.z][axis]);
      const takesDither = ({ slot }) =>
        dither >= (store.table[slot * 4 + 3] & 255) && dither < store.table[slot * 4 + 3] >> 8;
      const count = whole.filter(holdsPoint).length + dissolving.filter(holdsPoint).filter(takesDither).length;
      if (count !== 1) seen.faults.push({ frame, x, z, count });
    }
  }
  expect(seen.faults.slice(0, 5)).toEqual([]);
  expect(seen.held).toBeGreaterThan(120);
  expect(seen.shared).toBeGreaterThan(30);
});
