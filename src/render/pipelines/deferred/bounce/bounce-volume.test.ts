import { expect, test } from 'vitest';
import { worldWith } from '../../../../../test/support/worlds';
import { FULL_SKY } from '../../../../core/light-value';
import { wrap } from '../../../../core/math';
import { loadBlockSets } from '../../../../engine/blocks/block-sets';
import { copySection } from '../../../../engine/world/section';
import { FRAME_UNIFORMS } from '../../../frame/frame-uniforms';
import { createUniformValues } from '../../../gl/uniform-block';
import { createScene } from '../../../scene';
import { TextureLayers } from '../../../textures/texture-layers';
import { BounceVolume } from './bounce-volume';
import { FIRST_NEAR_BATCH, VOLUME_HEIGHT, VOXEL, VoxelKind } from './voxel-layout';

await loadBlockSets();

function open(boxes = []) {
  const uploads = [];
  let quads = 0;
  const calls = {
    texSubImage3D: (...values) => uploads.push({ at: values.slice(2, 5), voxels: values.at(-1).slice() }),
    drawElements: (mode, indices) => (quads = indices / 6),
  };
  const gl = new Proxy(calls, { get: (known, name) => known[name] ?? (() => ({})) });
  const layers = new TextureLayers();
  const volume = new BounceVolume({ gpu: { gl, state: gl }, store: { layers } });
  const scene = { ...createScene(), surroundings: worldWith(boxes), elapsedSeconds: 1 / 60 };
  const frame = { uniforms: createUniformValues(FRAME_UNIFORMS) };
  const { fields } = frame.uniforms;
  /** Returns the tiles of the atlas that the frame traces. */
  function draw(isExact = false) {
    volume.gather(scene, isExact);
    volume.update({ scene, frame });
    volume.geometries.bounceSlices.draw(0);
    const first = fields.firstSlice[0] + fields.volumeOrigin[1];
    return Array.from({ length: quads }, (_, quad) => wrap(first + quad, VOLUME_HEIGHT));
  }
  return { draw, scene, fields, uploads, layers, volume };
}

test('each block is a voxel of its kind, and a carpet colours the block under it', () => {
  const names = ['stone', 'oak_slab', 'oak_leaves', 'red_stained_glass', 'water', 'iron_bars', 'torch'];
  const { draw, uploads, layers, scene } = open([
    ...names.map((name, x) => [name, [x, 0, 0]]),
    ['stone', [9, 0, 0]],
    ['red_carpet', [9, 1, 0]],
  ]);
  Object.assign(scene.surroundings.section(0, 0, 0), { light: null, uniformLight: FULL_SKY });
  draw(true);
  const { voxels } = uploads.find(({ at }) => `${at}` === '0,0,0');
  const { solid, leaves, clear, air } = VoxelKind;
  const kinds = [...voxels.subarray(0, 7)].map((voxel) => voxel >> VOXEL.kind.shift);
  expect(kinds.toSpliced(5, 1)).toEqual([solid, solid, leaves, clear, clear, air]);
  expect(kinds[5]).not.toBe(solid);
  expect(layers.names[voxels[9] & 2047]).toMatch(/red/);
  expect([voxels[6], voxels[256 + 9]]).toEqual([15, 15]);
});

test('only a section that has been replaced is uploaded again, and tracing then hurries', () => {
  const { draw, uploads, scene } = open([['stone', [0, 0, 0]]]);
  draw(true);
  uploads.length = 0;
  const usual = draw().length;
  const { sections } = scene.surroundings.column(0, 0);
  sections[1] = copySection(sections[1]);
  expect(draw().length).toBe(usual * 2);
  expect(uploads.map(({ at }) => at)).toEqual([[0, 0, 16]]);
});

test('an edit near the eye has the cells there swept in each of the next frames, and one far off does not', () => {
  const { draw, scene, volume } = open();
  scene.surroundings = worldWith([], { radius: 3 });
  draw(true);
  const nearSweepsAfterEdit = (x) => {
    const { sections } = scene.surroundings.column(x, 0);
    sections[0] = copySection(sections[0]);
    return Array.from({ length: 30 }, () => (draw(), Number(volume.runsBatch(FIRST_NEAR_BATCH)))).join('');
  };
  expect(nearSweepsAfterEdit(3)).toMatch(/^0+$/);
  expect(nearSweepsAfterEdit(0)).toMatch(/^1{10,}0+$/);
});

test('every height is traced within half a second, even by an eye that climbs', () => {
  const { draw, scene } = open();
  draw(true);
  const traced = Array.from({ length: 30 }, () => {
    scene.camera.position[1] += 1.5;
    return draw();
  });
  expect(new Set(traced.flat()).size).toBe(VOLUME_HEIGHT);
  expect(Math.max(...traced.map(({ length }) => length))).toBeLessThanOrEqual(8);
});

test('after a teleport no light shows until the new place has been traced, and then it fades in', () => {
  const { draw, scene, fields } = open();
  draw(true);
  expect(fields.bounceShare[0]).toBe(1);
  scene.camera.position[0] += 40;
  const traced = new Set();
  while (traced.size < VOLUME_HEIGHT) {
    for (const tile of draw()) traced.add(tile);
    expect(fields.bounceShare[0]).toBe(0);
  }
  draw();
  expect(fields.bounceShare[0]).toBeGreaterThan(0);
  expect(fields.bounceShare[0]).toBeLessThan(0.1);
});
