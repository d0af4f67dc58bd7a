import { viewOf } from '../../../io/bytes';

const SLOT_BITS = 12;
/** A longer item is not worth keeping. */
const MAX_ITEM_BYTES = 512;

/**
 * Remembers what was made of a list's items by their stored bytes, which are far quicker to compare than to decode.
 * Each item has one slot, by its hash, and replaces whatever was there.
 */
export class ItemMemo<Result> {
  private readonly slots = Array<{ stored: DataView; result: Result } | null>(1 << SLOT_BITS).fill(null);

  /** Of the item that lies from `start` to `end`. */
  get(view: DataView, start: number, end: number, make: () => Result): Result {
    const length = end - start;
    if (length < 4 || length > MAX_ITEM_BYTES) return make();
    let hash = view.getInt32(end - 4);
    for (let at = start; at < end - 4; at += 4) hash = Math.imul(hash ^ (hash >>> 15) ^ view.getInt32(at), 0x9e3779b1);
    const slot = this.slots[hash >>> (32 - SLOT_BITS)];
    let isSame = slot?.stored.byteLength === length && slot.stored.getInt32(length - 4) === view.getInt32(end - 4);
    for (let at = 0; slot && isSame && at < length - 4; at += 4)
      isSame = slot.stored.getInt32(at) === view.getInt32(start + at);
    if (slot && isSame) return slot.result;
    const stored = viewOf(new Uint8Array(view.buffer, view.byteOffset + start, length).slice());
    return (this.slots[hash >>> (32 - SLOT_BITS)] = { stored, result: make() }).result;
  }
}
