// Not fast-png's decoder, which misreads interlaced pictures of under eight bits, and gives up on the faulty colour
// profiles and spare chunks that Minecraft skips.
import CRC32 from 'crc-32';
import { InputError } from '../core/input-error';
import { ByteWriter, viewOf } from './bytes';
import { inflateExactly } from './compression/inflater';
import { WrongChecksum } from './faults';
import type { Picture } from '../core/picture';
import { MAX_PICTURE_PIXELS } from './limits';

export const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const HEADER_BYTES = 13;
/** A chunk's length, type and checksum. */
const CHUNK_FRAME_BYTES = 12;
const WIDTH_AT = 16;
const ZLIB_HEADER_BYTES = 2;
const INDEXED = 3;
/** By colour type. */
const CHANNELS = [1, 0, 3, 1, 2, 0, 4];
/** Each pass's first column and row, and its steps across and down. */
const WHOLE = [[0, 0, 1, 1]];
const ADAM7 = ['0088', '4088', '0448', '2044', '0224', '1022', '0112'].map((pass) => [...pass].map(Number));

/** A PNG whose chunks have been found and checked, which costs little, and not yet inflated. */
export interface Png {
  width: number;
  height: number;
  depth: number;
  channels: number;
  isInterlaced: boolean;
  palette: Uint8Array | null;
  transparency: Uint8Array | null;
  data: Uint8Array[];
}

function findChunks(bytes: Uint8Array): Map<string, Uint8Array[]> {
  const view = viewOf(bytes);
  const chunks = new Map(['IHDR', 'PLTE', 'tRNS', 'IDAT'].map((type) => [type, [] as Uint8Array[]]));
  for (let at = SIGNATURE.length; at + 8 <= bytes.length; at += view.getUint32(at) + CHUNK_FRAME_BYTES) {
    const type = String.fromCharCode(bytes[at + 4], bytes[at + 5], bytes[at + 6], bytes[at + 7]);
    if (type === 'IEND') return chunks;
    const end = at + 8 + view.getUint32(at);
    if (!chunks.has(type) || end + 4 > bytes.length) continue;
    // Tools that shrink packs leave the sum at zero.
    if (view.getInt32(end) !== 0 && view.getInt32(end) !== CRC32.buf(bytes.subarray(at + 4, end)))
      throw new WrongChecksum();
    chunks.get(type)?.push(bytes.subarray(at + 8, end));
  }
  throw new InputError('is cut short');
}

/** Throws the rest of a sentence, as `decodePng` does. */
export function openPng(bytes: Uint8Array): Png {
  if (SIGNATURE.some((byte, at) => bytes[at] !== byte)) throw new InputError('is not a PNG picture');
  const chunks = findChunks(bytes);
  const first = (type: string): Uint8Array | null => chunks.get(type)?.[0] ?? null;
  const header = first('IHDR');
  if (header?.length !== HEADER_BYTES) throw new InputError('has no PNG header');
  const view = new DataView(header.buffer, header.byteOffset);
  const [width, height] = [view.getUint32(0), view.getUint32(4)];
  const [depth, colorType, , , interlacing] = header.subarray(8);
  const channels = CHANNELS[colorType];
  const palette = colorType === INDEXED ? first('PLTE') : null;
  if (!channels || ![1, 2, 4, 8, 16].includes(depth) || width * height === 0 || (colorType === INDEXED && !palette))
    throw new InputError('has a damaged PNG header');
  if (width * height > MAX_PICTURE_PIXELS)
    throw new InputError(`is ${width}×${height}, over the limit of ${MAX_PICTURE_PIXELS.toLocaleString('en')} pixels`);
  const data = chunks.get('IDAT') ?? [];
  return {
    width,
    height,
    depth,
    channels,
    isInterlaced: interlacing === 1,
    palette,
    transparency: first('tRNS'),
    data,
  };
}

/** As its header claims, with nothing checked. */
export function widthOfPng(bytes: Uint8Array): number {
  return bytes.length < WIDTH_AT + 4 ? 0 : viewOf(bytes).getUint32(WIDTH_AT);
}

/** True only if its format allows no holes. */
export function isSurelySolid({ channels, transparency }: Png): boolean {
  return channels % 2 === 1 && !transparency;
}

function inflate(data: Uint8Array[], length: number): Uint8Array {
  const joined = data.length === 1 ? data[0] : data.reduce((all, chunk) => all.raw(chunk), new ByteWriter()).finish();
  try {
    return inflateExactly(joined.subarray(ZLIB_HEADER_BYTES), length);
  } catch (error) {
    // Too few pixels and unreadable ones get the same message.
    throw error instanceof InputError ? new InputError('has damaged pixel data') : error;
  }
}

/** Whichever is nearest to `left + up - corner`. It has no branch, since in a photograph none could be predicted. */
export function paeth(left: number, up: number, corner: number): number {
  const offLeft = Math.abs(up - corner);
  const offUp = Math.abs(left - corner);
  const offCorner = Math.abs(left + up - 2 * corner);
  const other = up ^ ((up ^ corner) & ((offCorner - offUp) >> 31));
  return left ^ ((left ^ other) & (((offUp - offLeft) | (offCorner - offLeft)) >> 31));
}

function unfilter(filter: number, row: Uint8Array, above: Uint8Array, step: number): void {
  const { length } = row;
  if (filter > 4) throw new InputError('has damaged pixel data');
  // Left of the first pixel, all is zero.
  if (filter > 1) for (let at = 0; at < step; at++) row[at] += filter === 3 ? above[at] >> 1 : above[at];
  if (filter === 1) for (let at = step; at < length; at++) row[at] += row[at - step];
  if (filter === 2) for (let at = step; at < length; at++) row[at] += above[at];
  if (filter === 3) for (let at = step; at < length; at++) row[at] += (row[at - step] + above[at]) >> 1;
  if (filter === 4)
    for (let at = step; at < length; at++) row[at] += paeth(row[at - step], above[at], above[at - step]);
}

function sampleAt(row: Uint8Array, index: number, depth: number): number {
  if (depth >= 8) return depth === 8 ? row[index] : (row[index * 2] << 8) | row[index * 2 + 1];
  const bit = index * depth;
  return (row[bit >> 3] >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
}

function putPixel(
  { depth, channels, palette, transparency }: Png,
  row: Uint8Array,
  x: number,
  out: Uint8Array,
  at: number,
): void {
  if (palette) {
    const index = sampleAt(row, x, depth);
    for (let channel = 0; channel < 3; channel++) out[at + channel] = palette[index * 3 + channel];
    out[at + 3] = transparency?.[index] ?? 255;
    return;
  }
  const scale = 255 / ((1 << depth) - 1);
  let isKeyColor = transparency !== null;
  for (let channel = 0; channel < 3; channel++) {
    const source = channels < 3 ? 0 : channel;
    const sample = sampleAt(row, x * channels + source, depth);
    out[at + channel] = sample * scale + 0.5;
    if (transparency && sample !== sampleAt(transparency, source, 16)) isKeyColor = false;
  }
  if (channels % 2 === 1) out[at + 3] = isKeyColor ? 0 : 255;
  else out[at + 3] = sampleAt(row, (x + 1) * channels - 1, depth) * scale + 0.5;
}

/** For 8-bit RGB and RGBA, which nearly every large picture is. */
function putRow(row: Uint8Array, channels: number, out: Uint8Array, start: number): void {
  if (channels === 4) return out.set(row, start);
  for (let from = 0, to = start; from < row.length; from += 3, to += 4) {
    out[to] = row[from];
    out[to + 1] = row[from + 1];
    out[to + 2] = row[from + 2];
    out[to + 3] = 255;
  }
}

export function decodePng(png: Png): Picture {
  const { width, height } = png;
  const pixelBits = png.depth * png.channels;
  const passes = (png.isInterlaced ? ADAM7 : WHOLE)
    .filter(([left, top]) => left < width && top < height)
    .map(([left, top, across, down]) => {
      const columns = Math.ceil((width - left) / across);
      return { left, top, across, down, columns, rowBytes: Math.ceil((columns * pixelBits) / 8) };
    });
  const length = passes.reduce(
    (sum, { top, down, rowBytes }) => sum + Math.ceil((height - top) / down) * (rowBytes + 1),
    0,
  );
  const rows = inflate(png.data, length);
  const texels = new Uint8Array(width * height * 4);
  const isPlainColor = png.depth === 8 && png.channels >= 3 && !png.transparency && !png.isInterlaced;
  let at = 0;
  for (const { left, top, across, down, columns, rowBytes } of passes) {
    let above: Uint8Array = new Uint8Array(rowBytes);
    for (let y = top; y < height; y += down, at += rowBytes + 1) {
      const row = rows.subarray(at + 1, at + 1 + rowBytes);
      unfilter(rows[at], row, above, Math.ceil(pixelBits / 8));
      if (isPlainColor) putRow(row, png.channels, texels, y * width * 4);
      else for (let x = 0; x < columns; x++) putPixel(png, row, x, texels, (y * width + left + x * across) * 4);
      above = row;
    }
  }
  return { width, height, texels };
}
