import { expect, test } from 'vitest';
import { boundsAround } from '../../core/coordinates';
import { flatteringAngle } from './framing';
import { PhotoCamera } from './photo-camera';

const outline = (...parts) => ({ ...boundsAround(parts), parts });
const box = (...high) => ({ low: [0, 0, 0], high });

test('a flat build is seen from higher up than a tall one, and a mast does not make it tall', () => {
  const plaza = Array.from({ length: 20 }, () => box(99, 2, 99));
  const [flat, masted, tall] = [plaza, [...plaza, box(0, 80, 0)], [box(20, 60, 20)]].map(
    (parts) => flatteringAngle(outline(...parts)).pitch,
  );
  expect(masted).toBe(flat);
  expect(flat).toBeGreaterThan(tall + 15);
});

test('outdoors, neither what is buried nor a lawn that blends in is framed', () => {
  const house = { low: [40, 30, 40], high: [59, 45, 59] };
  const distanceTo = (subject) => {
    const camera = new PhotoCamera({ position: [0, 0, 0], yaw: 0, pitch: 0 }, 1);
    camera.frame(subject, 16 / 9, { yaw: 210, pitch: 15 });
    return camera.distance;
  };
  const withLawn = outline(box(99, 29, 99), { ...house, low: [40, 0, 40] });
  const outdoors = distanceTo({ ...withLawn, ground: 'grass', surfaceY: 30, blendsIn: true });
  expect(outdoors).toBeCloseTo(distanceTo(outline(house)), -1);
  expect(outdoors).toBeLessThan(distanceTo(withLawn) / 2);
});
