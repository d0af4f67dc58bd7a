import { describe, expect, it } from 'vitest';
import { hash2, hash3, hashText, Random, toUnit } from './random';

describe('hashes', () => {
  it('tell texts and parents apart', () => {
    const texts = ['', 'a', 'b', 'ab', 'ba', '0', '00', '\0', '🌄'];
    expect(new Set(texts.flatMap((text) => [hashText(text), hashText(text, 1)])).size).toBe(texts.length * 2);
  });

  it('spread neighbouring positions evenly', () => {
    const buckets = new Array<number>(16).fill(0);
    for (let at = 0; at < 32_768; at++) {
      buckets[Math.floor(toUnit(hash2(7, (at & 255) - 128, at >> 8)) * 16)]++;
      buckets[Math.floor(toUnit(hash3(7, at & 31, (at >> 5) & 31, -(at >> 10))) * 16)]++;
    }
    for (const count of buckets) expect(Math.abs(count / 4096 - 1)).toBeLessThan(0.06);
  });
});

describe('Random', () => {
  it('repeats for a seed', () => {
    const draw = (random: Random) => [random.next(), random.next(), random.next()];
    expect(draw(new Random(5))).toEqual(draw(new Random(5)));
    expect(draw(new Random(5))).not.toEqual(draw(new Random(6)));
  });

  it('gives integers with both ends included, and unit directions', () => {
    const random = new Random(1);
    expect(new Set(Array.from({ length: 200 }, () => random.integer(-1, 2)))).toEqual(new Set([-1, 0, 1, 2]));
    expect(Math.hypot(...random.direction())).toBeCloseTo(1, 12);
  });
});
