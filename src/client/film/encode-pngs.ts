import { makeZip } from 'client-zip';
import { PngWriter } from '../../io/png-writer';
import { type Encoder, frameName, type Reel } from './reel';

export async function* toPngs(frames: AsyncIterable<ImageData>, { keepsAlpha }: Reel): AsyncGenerator<File> {
  let index = 0;
  for await (const { data, width, height } of frames) {
    const writer = new PngWriter(width, height, keepsAlpha);
    await writer.write(data);
    yield new File([await writer.finish()], frameName(index++));
  }
}

/** A page can hand over only one file. */
export function zipEncoder(reel: Reel): Encoder {
  return async (frames, write) => {
    let length = 0;
    await makeZip(toPngs(frames, reel)).pipeTo(
      new WritableStream({
        async write(bytes) {
          await write(length, bytes.slice());
          length += bytes.length;
        },
      }),
    );
  };
}
