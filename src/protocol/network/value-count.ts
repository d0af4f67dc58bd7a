import { viewOf } from '../../io/bytes';
import { MAX_MESSAGE_VALUES } from './limits';

/**
 * By a MessagePack value's first byte, from 0xc0: how many bytes its length takes, how many bytes follow that for each
 * unit of length, how many values do, and how many bytes always do. Extensions, which are never sent, have no row.
 */
const LAYOUTS: Record<number, [lengthBytes: number, bytesEach: number, valuesEach: number, fixedBytes: number]> = {};
for (const first of [0xc0, 0xc2, 0xc3]) LAYOUTS[first] = [0, 0, 0, 0];
for (const first of [0xc4, 0xd9]) for (const step of [0, 1, 2]) LAYOUTS[first + step] = [1 << step, 1, 0, 0];
for (const step of [0, 1]) LAYOUTS[0xca + step] = [0, 0, 0, 4 << step];
for (const first of [0xcc, 0xd0]) for (const step of [0, 1, 2, 3]) LAYOUTS[first + step] = [0, 0, 0, 1 << step];
for (const step of [0, 1, 2, 3]) LAYOUTS[0xdc + step] = [2 << (step & 1), 0, 1 + (step >> 1), 0];

/**
 * Throws unless the bytes declare few enough values. The decoder makes room for an array before it reads it, so a few
 * kilobytes of nested arrays could otherwise make it take gigabytes.
 */
export function checkValueCount(bytes: Uint8Array): void {
  const view = viewOf(bytes);
  for (let [at, read, declared] = [0, 0, 1]; read < declared; read++) {
    const first = view.getUint8(at++);
    if (first >= 0xc0 && first < 0xe0) {
      if (!LAYOUTS[first]) throw new RangeError('it has an extension');
      const [lengthBytes, bytesEach, valuesEach, fixedBytes] = LAYOUTS[first];
      let length = 0;
      for (let byte = 0; byte < lengthBytes; byte++) length = length * 256 + view.getUint8(at++);
      at += length * bytesEach + fixedBytes;
      declared += length * valuesEach;
    } else if (first >= 0xa0 && first < 0xc0) at += first & 31;
    else if (first >= 0x80 && first < 0xa0) declared += (first & 15) * (first < 0x90 ? 2 : 1);
    if (declared > MAX_MESSAGE_VALUES) throw new RangeError('it has too many values');
  }
}
