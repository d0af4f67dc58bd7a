import fc from 'fast-check';
import { encode } from 'fast-png';
import { zlibSync } from 'fflate';
import { expect, it } from 'vitest';
import { plainPng } from '../../test/support/packs';
import { decodePng, openPng } from './png';

const decode = (bytes: Uint8Array) => [...decodePng(openPng(bytes)).texels];
const word = (value: number) => [24, 16, 8, 0].map((shift) => (value >> shift) & 255);

/** `rows` each start with their filter. */
function assemble(size: number[], format: number[], rows: number[], chunks: Record<string, number[]> = {}) {
  const [depth, colorType, interlacing = 0] = format;
  const IHDR = [...size.flatMap(word), depth, colorType, 0, 0, interlacing];
  const all = Object.entries({ IHDR, ...chunks, IDAT: [...zlibSync(Uint8Array.from(rows))], IEND: [] });
  const body = all.flatMap(([type, data]) => [
    ...word(data.length),
    ...[...type].map((letter) => letter.charCodeAt(0)),
    ...data,
    ...word(0),
  ]);
  return Uint8Array.from([...plainPng([0]).subarray(0, 8), ...body]);
}

it('reads back what another library writes', () => {
  const side = fc.integer({ min: 1, max: 11 });
  const samples = fc.uint8Array({ minLength: 484, maxLength: 484 });
  fc.assert(
    fc.property(
      side,
      side,
      fc.integer({ min: 1, max: 4 }),
      fc.boolean(),
      fc.boolean(),
      samples,
      (width, height, channels, isDeep, isInterlaced, pool) => {
        const values = pool.slice(0, width * height * channels);
        const data = isDeep ? Uint16Array.from(values, (value) => value * 257) : values;
        const file = encode(
          { width, height, channels, depth: isDeep ? 16 : 8, data },
          { interlace: isInterlaced ? 'Adam7' : 'null' },
        );
        const expected = Array.from({ length: width * height }, (_, index) => {
          const texel = [...values.subarray(index * channels, (index + 1) * channels)];
          return [
            ...(channels < 3 ? [texel[0], texel[0], texel[0]] : texel.slice(0, 3)),
            channels % 2 ? 255 : texel[channels - 1],
          ];
        });
        expect(decode(file)).toEqual(expected.flat());
      },
    ),
    { seed: 1 },
  );
});

it('reads an interlaced palette of two bits, with transparency', () => {
  const chunks = { PLTE: [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4], tRNS: [0, 128], iCCP: [1, 2, 3] };
  const file = assemble([2, 2], [2, 3, 1], [0, 0b00000000, 0, 0b01000000, 0, 0b10110000], chunks);
  expect(decode(file)).toEqual([1, 1, 1, 0, 2, 2, 2, 128, 3, 3, 3, 255, 4, 4, 4, 255]);
});

it('makes the key colour clear', () => {
  expect(decode(assemble([2, 1], [4, 0], [0, 0x5f], { tRNS: [0, 5] }))).toEqual([85, 85, 85, 0, 255, 255, 255, 255]);
  const file = assemble([2, 1], [8, 2], [0, 1, 2, 3, 1, 2, 4], { tRNS: [0, 1, 0, 2, 0, 3] });
  expect(decode(file)).toEqual([1, 2, 3, 0, 1, 2, 4, 255]);
});

it('undoes each filter', () => {
  const file = assemble([2, 4], [8, 0], [1, 10, 5, 2, 1, 1, 3, 1, 1, 4, 1, 1]);
  expect(decode(file).filter((_, at) => at % 4 === 0)).toEqual([10, 15, 11, 16, 6, 12, 7, 13]);
});

it('refuses what is too large, cut short or short of pixels', () => {
  expect(() => decode(assemble([30000, 30000], [8, 6], [0]))).toThrow(/is 30000×30000, over the limit/);
  expect(() => decode(plainPng([0]).subarray(0, 50))).toThrow(/cut short/);
  expect(() => decode(assemble([2, 2], [8, 0], [0, 1, 2]))).toThrow(/damaged pixel data/);
});

it('refuses a picture whose checksum is wrong', () => {
  const file = Buffer.from(plainPng([1, 2, 3]));
  file[file.indexOf('IEND') - 5] ^= 1;
  expect(() => decode(file)).toThrow('its checksum does not match');
});
