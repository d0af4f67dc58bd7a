import { TEXTURE_SIZE } from './texture';
import { at, CLEAR, grid, type Point, sprite, stamp, type Tones, wrap } from './tones';

const CANDIDATES_PER_POINT = 10;

/** A linear congruential generator of coordinates in the tile. Its top bits are the well-mixed ones. */
function randomCoordinates(seed: number): () => number {
  let state = Math.imul(seed, 0x9e3779b1);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return state >>> 28;
  };
}

function wrappedGap(from: number, to: number): number {
  return wrap(to - from + TEXTURE_SIZE / 2) - TEXTURE_SIZE / 2;
}

/** Mitchell's best-candidate points on a torus: no clumps or gaps that would show as a grid in a tiled field. */
function evenPoints(count: number, seed: number): Point[] {
  const next = randomCoordinates(seed);
  const points: Point[] = [];
  while (points.length < count) {
    let best: Point = [0, 0];
    let bestClearance = -1;
    for (let candidate = 0; candidate < CANDIDATES_PER_POINT; candidate++) {
      const x = next();
      const y = next();
      let clearance = Infinity;
      for (let other = 0; other < points.length && clearance > bestClearance; other++) {
        clearance = Math.min(clearance, wrappedGap(x, points[other][0]) ** 2 + wrappedGap(y, points[other][1]) ** 2);
      }
      if (clearance > bestClearance) {
        best = [x, y];
        bestClearance = clearance;
      }
    }
    points.push(best);
  }
  return points;
}

/** Spreads `count` motifs evenly over `base`, taking the pixel maps in turn. Later ones overlap earlier ones. */
export function scatter(base: Tones, maps: readonly string[], count: number, seed: number): Tones {
  const tones = [...base];
  const motifs = maps.map(sprite);
  evenPoints(count, seed).forEach(([x, y], index) => stamp(tones, motifs[index % motifs.length], x, y));
  return tones;
}

/** Draws a pixel map at each of the given places. */
export function place(base: Tones, map: string, points: readonly Point[]): Tones {
  const tones = [...base];
  const motif = sprite(map);
  for (const [x, y] of points) stamp(tones, motif, x, y);
  return tones;
}

/** Raises flat shapes out of the clear joints between them, lit from the top left. Joints take tones 0 and 1. */
export function emboss(shapes: Tones): Tones {
  const joint = (x: number, y: number): number => Number(at(shapes, x, y) === CLEAR);
  return grid((x, y) => {
    if (joint(x, y)) return joint(x, y - 1);
    const light = joint(x, y - 1) * 2 + joint(x - 1, y) - joint(x, y + 1) * 2 - joint(x + 1, y);
    return at(shapes, x, y) + Math.sign(light);
  });
}

/** Gives the tile a one-texel edge: `lit` along the top and left, `shaded` along the bottom and right. */
export function framed(inside: Tones, lit: number, shaded: number): Tones {
  const last = TEXTURE_SIZE - 1;
  return grid((x, y) => {
    if (x === last || y === last) return shaded;
    return x === 0 || y === 0 ? lit : at(inside, x, y);
  });
}
