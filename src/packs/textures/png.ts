// Not fast-png's decoder, which misreads interlaced pictures of under eight bits, and gives up on the faulty colour
// profiles and spare chunks that Minecraft skips.
import CRC32 from 'crc-32';
import { unzlibSync } from 'fflate';
import { InputError } from '../../core/input-error';
import { WrongChecksum } from '../../formats/minecraft/faults';
import { PACK_LIMITS } from '../limits';
import type { Picture } from './picture';

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const HEADER_BYTES = 13;
/** A chunk's length, type and checksum. */
const CHUNK_FRAME_BYTES = 12;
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
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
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
  if (width * height > PACK_LIMITS.picturePixels)
    throw new InputError(
      `is ${width}×${height}, over the limit of ${PACK_LIMITS.picturePixels.toLocaleString('en')} pixels`,
    );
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

/** True only if its format allows no holes. */
export function isSurelySolid({ channels, transparency }: Png): boolean {
  return channels % 2 === 1 && !transparency;
}

function inflate(data: Uint8Array[], length: number): Uint8Array {
  const joined = new Uint8Array(data.reduce((sum, chunk) => sum + chunk.length, 0));
  data.reduce((at, chunk) => (joined.set(chunk, at), at + chunk.length), 0);
  try {
    const rows = unzlibSync(joined, { out: new Uint8Array(length) });
    if (rows.length === length) return rows;
  } catch {
    // Too few pixels and unreadable ones get the same message.
  }
  throw new InputError('has damaged pixel data');
}

function paeth(left: number, up: number, corner: number): number {
  const offLeft = Math.abs(up - corner);
  const offUp = Math.abs(left - corner);
  const offCorner = Math.abs(left + up - 2 * corner);
  return offLeft <= offUp && offLeft <= offCorner ? left : offUp <= offCorner ? up : corner;
}

function unfilter(filter: number, row: Uint8Array, above: Uint8Array, step: number): void {
  if (filter > 4) throw new InputError('has damaged pixel data');
  for (let at = 0; filter > 0 && at < row.length; at++) {
    const left = at < step ? 0 : row[at - step];
    if (filter === 1) row[at] += left;
    else if (filter === 2) row[at] += above[at];
    else if (filter === 3) row[at] += (left + above[at]) >> 1;
    else row[at] += paeth(left, above[at], at < step ? 0 : above[at - step]);
  }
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
  let at = 0;
  for (const { left, top, across, down, columns, rowBytes } of passes) {
    let above: Uint8Array = new Uint8Array(rowBytes);
    for (let y = top; y < height; y += down, at += rowBytes + 1) {
      const row = rows.subarray(at + 1, at + 1 + rowBytes);
      unfilter(rows[at], row, above, Math.ceil(pixelBits / 8));
      for (let x = 0; x < columns; x++) putPixel(png, row, x, texels, (y * width + left + x * across) * 4);
      above = row;
    }
  }
  return { width, height, texels };
}
