import { mat4 } from 'gl-matrix';
import { expect, test } from 'vitest';
import { Random } from '../../core/random';
import { SECTION_REACH } from '../../engine/meshing/sightlines';
import { cameraToWorld } from '../frame/camera-matrices';
import { ColumnSpans } from './column-spans';
import { Frustum } from './frustum';

test('a span holds just the sections that the frustum may contain', () => {
  const random = new Random(1);
  const [frustum, spans] = [new Frustum(), new ColumnSpans()];
  const layers = Array.from({ length: 24 }, (_, layer) => layer - 4);
  let seen = 0;
  for (let round = 0; round < 300; round++) {
    const eye = [1e7 + random.next() * 16, random.next() * 500 - 100, random.next() * 16];
    const pitch = [0, 90, -90][round % 10] ?? random.next() * 180 - 90;
    const turn = cameraToWorld(mat4.create(), { position: eye, yaw: random.next() * 360, pitch });
    frustum.update(
      mat4.multiply(turn, mat4.perspective(mat4.create(), 1.2, 1.7, 0.1, Infinity), mat4.transpose(turn, turn)),
    );
    const sweep = round % 2 ? [0.6, -0.7, 0.39] : undefined;
    const [x, z] = [0, 1].map(() => Math.floor(random.next() * 17) - 8);
    spans.start(1e7 / 16, 0);
    spans.bound(frustum, eye, sweep);
    spans.find(x, z, -4, 19);
    const expected = layers.filter((y) =>
      frustum.mayContain(1e7 + x * 16 + 8 - eye[0], y * 16 + 8 - eye[1], z * 16 + 8 - eye[2], SECTION_REACH, sweep),
    );
    expect(layers.filter((y) => y >= spans.lowest && y <= spans.highest)).toEqual(expected);
    spans.findRow(z, 12, -4, 19);
    if (expected.length > 0) expect([x >= spans.westmost, x <= spans.eastmost]).toEqual([true, true]);
    seen += expected.length;
  }
  expect(seen).toBeGreaterThan(500);
});
