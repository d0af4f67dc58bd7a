import type { Farewell, ServerMessage } from '../../protocol/network/server-messages';
import type { AcceptedSocket } from '../../protocol/network/socket';
import { toBytes } from '../../protocol/network/wire';
import { Allowance } from './allowance';

/** With this much unsent, whatever can wait or be sent afresh later does. */
const CONGESTED_BYTES = 128_000;
/** With this much, besides one message of any size, the client is dropped. It rejoins, and catches up. */
const MAX_UNSENT_BYTES = 1_000_000;
/** Each message is counted as this many bytes more than it has, which allows a thousand small ones a second. */
const MESSAGE_BYTES = 2000;
const READ_BYTES_PER_SECOND = 2_000_000;
const READ_BURST_BYTES = 4_000_000;

/** One client's socket. It gathers messages into frames, and bounds what a client can make the server hold or read. */
export class Connection {
  isClosed = false;
  heardAtMs: number;
  private readonly batch: Uint8Array[] = [];
  private batchBytes = 0;
  /** Of the largest message since there was last room. */
  private largestBytes = 0;
  private readonly reading = new Allowance(READ_BYTES_PER_SECOND, READ_BURST_BYTES);
  private isPaused = false;

  constructor(
    private readonly socket: AcceptedSocket,
    readonly openedAtMs: number,
    private readonly onClose: (connection: Connection) => void,
  ) {
    this.heardAtMs = openedAtMs;
  }

  get isCongested(): boolean {
    return this.socket.bufferedBytes + this.batchBytes >= CONGESTED_BYTES;
  }

  /** It goes at the next `flush`. What many are sent is best given as its bytes, so that it is encoded once. */
  send(message: ServerMessage | Uint8Array): void {
    this.sendAll([message instanceof Uint8Array ? message : toBytes(message)]);
  }

  sendAll(messages: Uint8Array[]): void {
    if (this.isClosed) return;
    const unsentBytes = this.socket.bufferedBytes + this.batchBytes;
    if (unsentBytes - this.largestBytes > MAX_UNSENT_BYTES) return this.close();
    if (unsentBytes < CONGESTED_BYTES) this.largestBytes = 0;
    for (const bytes of messages) {
      this.largestBytes = Math.max(this.largestBytes, bytes.length);
      this.batch.push(bytes);
      this.batchBytes += bytes.length;
    }
  }

  flush(): void {
    if (this.batch.length === 0) return;
    const frame = new Uint8Array(this.batchBytes);
    this.batchBytes = 0;
    let end = 0;
    for (const bytes of this.batch.splice(0)) {
      frame.set(bytes, end);
      end += bytes.length;
    }
    this.socket.send(frame);
  }

  /** A client that sends too much is not read for a while, so nothing of an honest one's is lost. */
  noteHeard(byteCount: number, nowMs: number): void {
    this.heardAtMs = nowMs;
    this.setPaused(!this.reading.spend(byteCount + MESSAGE_BYTES, nowMs));
  }

  /** Call in every tick. */
  resumeIfDue(nowMs: number): void {
    if (!this.isPaused) return;
    this.heardAtMs = nowMs;
    this.setPaused(!this.reading.spend(0, nowMs));
  }

  sayFarewell(reason: Farewell, message: string): void {
    this.send({ type: 'farewell', reason, message });
    this.flush();
    this.close();
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.batch.length = this.batchBytes = 0;
    this.socket.close();
    this.onClose(this);
  }

  private setPaused(isPaused: boolean): void {
    if (isPaused !== this.isPaused) this.socket.setPaused((this.isPaused = isPaused));
  }
}
