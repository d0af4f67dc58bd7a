import { expect, test } from 'vitest';
import { isWithinViewDistance } from '../../core/coordinates';
import { Random } from '../../core/random';
import { ALL_CONNECTED, exitsFrom, JOINED } from './connectivity';
import { nextOutward, Sightlines } from './sightlines';

const RADIUS = 7;
const RANGE = { minSection: -2, sectionCount: 10 };

/** The sections that the sweep reaches, as "x,y,z". The eye must be in column 0, 0. */
function sweep(eye, slack, connectivityAt) {
  const sightlines = new Sightlines();
  const seen = new Set();
  sightlines.start(eye, slack, RADIUS, RANGE);
  for (let z = 0; z >= -RADIUS; z = nextOutward(z)) {
    for (let x = 0; isWithinViewDistance(x, z, RADIUS); x = nextOutward(x)) {
      const column = Int32Array.from({ length: 10 }, (_, index) => connectivityAt(x, index - 2, z));
      const count = sightlines.sweepColumn(x, z, column, 0, 11);
      for (const layer of sightlines.reached.slice(0, count)) seen.add(`${x},${layer - 3},${z}`);
    }
  }
  return seen;
}

/** Walks a ray from section to section until one stops it. */
function* sectionsAlong(from, direction, connectivityAt) {
  const section = from.map((place) => Math.floor(place / 16));
  for (let entry = -1; isWithinViewDistance(section[0], section[2], RADIUS) && Math.abs(section[1]) < 30;) {
    const isInside = section[1] >= -2 && section[1] < 8;
    if (isInside) yield section.join();
    const times = section.map(
      (place, axis) => ((place + Number(direction[axis] > 0)) * 16 - from[axis]) / direction[axis],
    );
    const axis = times.indexOf(Math.min(...times));
    const exit = axis * 2 + Number(direction[axis] > 0);
    if (entry >= 0 && isInside && !((exitsFrom(connectivityAt(...section), entry) >> exit) & 1)) return;
    section[axis] += Math.sign(direction[axis]);
    entry = exit ^ 1;
  }
}

test('it reaches every section that a ray can, from anywhere within the slack, inside the world or out', () => {
  const random = new Random(3);
  const between = (low, high) => low + random.next() * (high - low);
  let checked = 0;
  for (let round = 0; round < 30; round++) {
    const known = {};
    const connectivityAt = (...at) =>
      (known[at] ??= random.next() < 0.6 ? ALL_CONNECTED : JOINED[Math.floor(between(0, 64))]);
    const slack = round % 2 ? 8 : 0;
    const point = [between(0, 16), between(-70, 170), between(0, 16)];
    const eye = slack ? point.map((place) => Math.floor(place / 16) * 16 + 8) : point;
    const seen = sweep(eye, slack, connectivityAt);
    const hit = Array.from({ length: 400 }, () => [
      ...sectionsAlong(
        eye.map((place) => place + between(-slack, slack)),
        eye.map(() => between(-1, 1)),
        connectivityAt,
      ),
    ]).flat();
    expect(hit.filter((section) => !seen.has(section))).toEqual([]);
    checked += hit.length;
  }
  expect(checked).toBeGreaterThan(20_000);
});

test('sight that enters a tunnel does not follow it round a bend', () => {
  const isTunnel = (x, y, z) => z === 0 && ((y === 5 && x <= 5) || x === 5);
  const seen = sweep([8, 88, 8], 0, (...at) => (isTunnel(...at) ? ALL_CONNECTED : 0));
  expect(['5,5,0', '5,4,0', '5,2,0'].map((section) => seen.has(section))).toEqual([true, true, false]);
});
