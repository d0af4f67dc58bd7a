import { vec3 } from 'gl-matrix';
import { expect, test } from 'vitest';
import { lookDirection } from '../../core/camera';
import { cameraToWorld } from '../../render/frame/camera-matrices';
import { FACES, toEquirectangular } from './equirectangular';

const [RADIUS, SIDE, WIDTH] = [20, 44, 128];
const colorOf = (direction) => [...direction.map((along) => 128 + 120 * along), 255];

/** What a camera sees of a world whose colours are its directions. */
function face(pose) {
  const toWorld = cameraToWorld([], pose);
  const pixels = Array.from({ length: SIDE * SIDE }, (_, at) => {
    const [right, down] = [at % SIDE, Math.floor(at / SIDE)].map((pixel) => (pixel + 0.5 - SIDE / 2) / RADIUS);
    return colorOf(vec3.normalize([], vec3.transformMat4([], [right, -down, -1], toWorld)));
  });
  return Uint8Array.from(pixels.flat(), Math.round);
}

test('each pixel shows what lies at its longitude and latitude, across every edge of the cube', () => {
  const bands = [...toEquirectangular({ faces: FACES.map(face), side: SIDE, radius: RADIUS }, WIDTH, 5)];
  const bytes = bands.flatMap((band) => [...band]);
  expect(bytes).toHaveLength(WIDTH * WIDTH * 2);
  const errors = bytes.map((byte, at) => {
    const [x, y] = [(at >> 2) % WIDTH, Math.floor(at / 4 / WIDTH)];
    const direction = lookDirection(((x + 0.5) / WIDTH) * 360 - 180, ((y + 0.5) / WIDTH) * 360 - 90);
    return Math.abs(byte - colorOf(direction)[at % 4]);
  });
  expect(Math.max(...errors)).toBeLessThan(1.5);
});
