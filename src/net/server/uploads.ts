import { columnOfKey } from '../../core/coordinates';
import { InputError } from '../../core/input-error';
import type { StoredColumn } from '../../engine/storage/column-record';
import { MAX_UPLOAD_BYTES, MAX_UPLOAD_COLUMNS } from '../../protocol/network/limits';

/** Of all the uploads that a server holds. */
const MAX_HELD_BYTES = 4 * MAX_UPLOAD_BYTES;
/** What a record costs besides its bytes. */
const RECORD_BYTES = 200;

/** The column records of one paste, from when they start to come until it has been made. */
export class Upload {
  readonly columns: StoredColumn[] = [];
  /** The server had no room for it, so it is not kept. */
  isDropped = false;
  private byteCount = 0;
  private heldBytes = 0;

  /** `held` is shared by all of a server's uploads. */
  constructor(private readonly held: { bytes: number }) {}

  add(key: number, bytes: Uint8Array): void {
    this.byteCount += bytes.length;
    if (this.byteCount > MAX_UPLOAD_BYTES || this.columns.length === MAX_UPLOAD_COLUMNS)
      throw new InputError('its upload is too large');
    this.isDropped ||= this.held.bytes + bytes.length > MAX_HELD_BYTES;
    if (this.isDropped) return this.free();
    const [x, z] = columnOfKey(key);
    // Copied, since a view would keep all that the socket read with it.
    this.columns.push({ x, z, bytes: new Uint8Array(bytes) });
    this.heldBytes += bytes.length + RECORD_BYTES;
    this.held.bytes += bytes.length + RECORD_BYTES;
  }

  free(): void {
    this.held.bytes -= this.heldBytes;
    this.heldBytes = this.columns.length = 0;
  }
}
