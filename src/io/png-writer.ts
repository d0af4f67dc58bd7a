// Not fast-png's encoder, or a canvas's: both need the whole picture at once.
import CRC32 from 'crc-32';
import { viewOf } from './bytes';
import { paeth, SIGNATURE } from './png';

const RGB = 2;
const RGBA = 6;
const PAETH = 4;

function chunk(type: string, data: Uint8Array): Blob {
  const bytes = new Uint8Array(data.length + 12);
  viewOf(bytes).setUint32(0, data.length);
  bytes.set(new TextEncoder().encode(type), 4);
  bytes.set(data, 8);
  viewOf(bytes).setInt32(data.length + 8, CRC32.buf(bytes.subarray(4, -4)));
  return new Blob([bytes]);
}

/** Compresses a picture as its rows come, from the top. */
export class PngWriter {
  private readonly channels: number;
  private readonly deflater: WritableStreamDefaultWriter<BufferSource>;
  private readonly chunks: Blob[];
  private readonly drained: Promise<void>;
  private readonly above: Uint8ClampedArray;

  constructor(
    private readonly width: number,
    height: number,
    hasAlpha: boolean,
    /** An XMP packet. */
    metadata?: string,
  ) {
    this.channels = hasAlpha ? 4 : 3;
    this.above = new Uint8ClampedArray(width * 4);
    const header = new Uint8Array(13);
    viewOf(header).setUint32(0, width);
    viewOf(header).setUint32(4, height);
    header.set([8, hasAlpha ? RGBA : RGB], 8);
    this.chunks = [new Blob([Uint8Array.from(SIGNATURE)]), chunk('IHDR', header)];
    if (metadata) this.chunks.push(chunk('iTXt', new TextEncoder().encode(`XML:com.adobe.xmp\0\0\0\0\0${metadata}`)));
    const { readable, writable } = new CompressionStream('deflate');
    this.deflater = writable.getWriter();
    this.drained = readable.pipeTo(new WritableStream({ write: (data) => void this.chunks.push(chunk('IDAT', data)) }));
  }

  /** Whole rows of RGBA. */
  write(rows: Uint8ClampedArray): Promise<void> {
    const { width, channels } = this;
    const rowBytes = width * 4;
    const filtered = new Uint8Array((rows.length / rowBytes) * (width * channels + 1));
    let { above } = this;
    for (let start = 0, to = 0; start < rows.length; start += rowBytes) {
      const row = rows.subarray(start, start + rowBytes);
      filtered[to++] = PAETH;
      for (let at = 0; at < channels; at++) filtered[to++] = row[at] - above[at];
      for (let pixel = 4; pixel < rowBytes; pixel += 4)
        for (let at = pixel; at < pixel + channels; at++)
          filtered[to++] = row[at] - paeth(row[at - 4], above[at], above[at - 4]);
      above = row;
    }
    this.above.set(above);
    return this.deflater.write(filtered);
  }

  async finish(): Promise<Blob> {
    await Promise.all([this.deflater.close(), this.drained]);
    return new Blob([...this.chunks, chunk('IEND', new Uint8Array())], { type: 'image/png' });
  }
}
