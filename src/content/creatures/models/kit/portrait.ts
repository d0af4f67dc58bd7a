// Draws a posed creature without a GPU, for its icon.
import type { Vec3 } from '../../../../api/common';
import { RADIANS_PER_DEGREE } from '../../../../core/math';
import type { Pose } from './pose';
import { FACES, paintFace, pointOn } from './skin';

/** As in sunlight, which paints are dimmed for. */
const BRIGHTNESS = { top: 1.22, front: 1.13, back: 1.13, side: 1, bottom: 0.7 };

/** RGBA, `size` pixels a side, seen from `yaw` degrees round to its left and `pitch` above. It fills the picture. */
export function drawPortrait(pose: Pose, size: number, yaw: number, pitch: number): Uint8Array {
  const [around, above] = [yaw * RADIANS_PER_DEGREE, pitch * RADIANS_PER_DEGREE];
  /** Rightward, downward, and toward the eye. */
  const project = ([x, y, z]: Vec3): Vec3 => {
    const near = x * Math.sin(around) + z * Math.cos(around);
    const down = near * Math.sin(above) - y * Math.cos(above);
    return [x * Math.cos(around) - z * Math.sin(around), down, near * Math.cos(above) + y * Math.sin(above)];
  };
  const quads = [...pose.joints].flatMap(([name, { part }]) =>
    part.boxes.flatMap((cuboid) =>
      FACES.map((face) => {
        const at = (corner: number): Vec3 =>
          project(pose.place(name, pointOn(cuboid.bounds, face, corner & 1, corner >> 1)));
        return { corners: [0, 1, 2, 3].map(at), colors: paintFace(cuboid, face), brightness: BRIGHTNESS[face.side] };
      }),
    ),
  );
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const values = quads.flatMap(({ corners }) => corners.map((corner) => corner[axis]));
    return [Math.min(...values), Math.max(...values)];
  });
  const pixel = Math.max(right - left, bottom - top) / size;
  const [startX, startY] = [left + right, top + bottom].map((sum) => (sum - pixel * (size - 1)) / 2);

  const picture = new Uint8ClampedArray(size * size * 4);
  const nearest = new Float32Array(size * size).fill(-Infinity);
  for (const { corners, colors, brightness } of quads) {
    const [origin] = corners;
    const [across, down] = [1, 2].map((corner) => corners[corner].map((value, axis) => value - origin[axis]));
    const area = across[0] * down[1] - across[1] * down[0];
    for (let index = 0; index < size * size; index++) {
      const x = startX + (index % size) * pixel - origin[0];
      const y = startY + Math.floor(index / size) * pixel - origin[1];
      const u = (x * down[1] - y * down[0]) / area;
      const v = (y * across[0] - x * across[1]) / area;
      if (!(u >= 0 && u < 1 && v >= 0 && v < 1)) continue;
      const row = colors[Math.floor(v * colors.length)];
      const color = row?.[Math.floor(u * row.length)];
      const nearness = origin[2] + u * across[2] + v * down[2];
      if (!color || nearness <= nearest[index]) continue;
      nearest[index] = nearness;
      picture.set([...color.map((level) => level * brightness), 255], index * 4);
    }
  }
  return new Uint8Array(picture.buffer);
}
