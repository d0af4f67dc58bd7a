// Sheets of rain and snow, laid out as packs expect to find Minecraft's: a block wide, four high, and mostly clear.
import { Random } from '../../../../core/random';
import type { SkyPicture } from '../sky/sky-art';

const WIDTH = 64;
const HEIGHT = 256;

/** `shape` gives a mark's texels, each as its place in the mark and its alpha. */
function scatter(color: number[], count: number, shape: (random: Random) => number[][]): SkyPicture {
  const texels = new Uint8Array(WIDTH * HEIGHT * 4).map((_, at) => color[at & 3] ?? 0);
  const random = new Random(count);
  for (let mark = 0; mark < count; mark++) {
    const [left, top] = [random.integer(0, WIDTH - 4), random.integer(0, HEIGHT - 1)];
    for (const [x, y, alpha] of shape(random)) texels[(((top + y) % HEIGHT) * WIDTH + left + x) * 4 + 3] = alpha;
  }
  return { width: WIDTH, height: HEIGHT, texels };
}

/** It is blue, since packs tell it from snow by that. */
export function paintRain(): SkyPicture {
  return scatter([96, 132, 222], 17, (random) => {
    const length = random.integer(12, 26);
    return Array.from({ length }, (_, y) => [0, y, 50 + (170 * y) / length]);
  });
}

export function paintSnow(): SkyPicture {
  return scatter([255, 255, 255], 30, (random) => {
    const side = random.integer(2, 3);
    // A large flake has no corners.
    const alphaAt = (at: number): number => (side === 3 && at % 2 === 0 && at !== 4 ? 0 : 255);
    return Array.from({ length: side * side }, (_, at) => [at % side, Math.floor(at / side), alphaAt(at)]);
  });
}
