import { describe, expect, it } from 'vitest';
import { Fbm, perlin3 } from './noise';
import { Cellular } from './noise-cellular';
import { Random } from './random';

function samples(count: number, sample: (random: Random) => number): number[] {
  const random = new Random(11);
  return Array.from({ length: count }, () => sample(random));
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const deviation = (values: number[]) => Math.sqrt(mean(values.map((value) => value * value)));

describe('Fbm', () => {
  it.each([1, 4])('has no bias and a deviation of 0.4 with %i octaves, even on its own spacing', (octaves) => {
    const noise = new Fbm(1, 'test', 32, octaves);
    const values = samples(8000, (random) => noise.at(random.integer(-999, 999) * 32, random.integer(-999, 999) * 32));
    expect(Math.abs(mean(values))).toBeLessThan(0.02);
    expect(deviation(values)).toBeCloseTo(0.4, 1);
  });

  it.each([0, -30_000_000])('is continuous and independent of earlier samples around %i', (origin) => {
    const [walked, jumped] = [new Fbm(1, 'test', 32, 3), new Fbm(1, 'test', 32, 3)];
    for (let x = origin - 100; x < origin + 100; x += 0.5) {
      expect(Math.abs(walked.at(x, origin) - walked.at(x + 0.5, origin))).toBeLessThan(0.1);
      jumped.at(x * 3, 5);
      expect(jumped.at(x, origin)).toBe(walked.at(x, origin));
    }
  });
});

describe('perlin3', () => {
  const noise = { at: (x: number, y: number, z: number) => perlin3(4, x, y, z) };

  it('is zero on its lattice and unbiased between', () => {
    expect(noise.at(3, -2, 7)).toBeCloseTo(0, 12);
    const values = samples(8000, (random) => noise.at(random.between(-99, 99), random.between(-99, 99), random.next()));
    expect(Math.abs(mean(values))).toBeLessThan(0.01);
    expect(deviation(values)).toBeGreaterThan(0.15);
  });

  it('is continuous across cells', () => {
    const steps = samples(500, (random) => {
      const [u, v] = [random.between(-9, 9), random.between(-9, 9)];
      const sum = (edge: number) => noise.at(edge, u, v) + noise.at(u, edge, v) + noise.at(u, v, edge);
      return Math.abs(sum(2 - 1e-6) - sum(2 + 1e-6));
    });
    expect(Math.max(...steps)).toBeLessThan(1e-4);
  });
});

describe('Cellular', () => {
  const noise = new Cellular(2);

  it('changes its roll only on a border, whatever was sampled before', () => {
    const jumped = new Cellular(2);
    const rolls = [NaN];
    for (let x = -30; x < 30; x += 0.01) {
      jumped.gap(x * 3, 5);
      const gap = noise.gap(x, 0.7 * x);
      expect([jumped.gap(x, 0.7 * x), jumped.roll]).toEqual([gap, noise.roll]);
      if (noise.roll !== rolls.at(-1) && rolls.push(noise.roll) > 2) expect(gap).toBeLessThan(0.03);
    }
    expect(mean(rolls.slice(1))).toBeGreaterThan(0.35);
    expect(mean(rolls.slice(1))).toBeLessThan(0.65);
  });

  it('runs from 0 to about 1 without a step', () => {
    const values = Array.from({ length: 20_000 }, (_, step) => noise.gap(step * 0.008 - 80, step * 0.006));
    expect(Math.min(...values)).toBeGreaterThanOrEqual(0);
    expect(Math.max(...values)).toBeGreaterThan(0.7);
    expect(Math.max(...values.slice(1).map((value, step) => Math.abs(value - values[step])))).toBeLessThan(0.021);
  });
});
