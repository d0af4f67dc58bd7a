import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { PngWriter } from './png-writer';

const [WIDTH, HEIGHT] = [13, 7];
const pixels = Uint8ClampedArray.from({ length: WIDTH * HEIGHT * 4 }, (_, at) => (at * at * 31) % 256);

async function written(hasAlpha, metadata?) {
  const writer = new PngWriter(WIDTH, HEIGHT, hasAlpha, metadata);
  for (const [from, to] of [
    [0, 1],
    [1, 5],
    [5, 7],
  ])
    await writer.write(pixels.slice(from * WIDTH * 4, to * WIDTH * 4));
  return new Uint8Array(await (await writer.finish()).arrayBuffer());
}

test.each([true, false])('rows that come in several lots make one picture (alpha: %s)', async (hasAlpha) => {
  const { width, height, data } = decode(await written(hasAlpha), { checkCrc: true });
  expect([width, height]).toEqual([WIDTH, HEIGHT]);
  expect([...data]).toEqual([...pixels].filter((_, at) => hasAlpha || at % 4 < 3));
});

test('metadata goes before the pixels, where viewers look for it', async () => {
  const png = await written(false, '<x/>');
  expect(Buffer.from(png).toString('latin1')).toMatch(/iTXtXML:com\.adobe\.xmp\0{5}<x\/>[^]{8}IDAT/);
  expect(decode(png, { checkCrc: true }).width).toBe(WIDTH);
});
