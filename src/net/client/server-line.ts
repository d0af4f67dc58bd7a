import { CodedError, InputError } from '../../core/input-error';
import type { StoredColumn } from '../../engine/storage/column-record';
import { columnKey } from '../../core/coordinates';
import type { Joining } from '../../protocol/host-messages';
import type { Ask, ClientMessage, Hello } from '../../protocol/network/client-messages';
import { HEARTBEAT_MS, MAX_OPEN_REQUESTS, SILENCE_MS } from '../../protocol/network/limits';
import type { Farewell, Outcome, ServerMessage, ServerNews, Welcome } from '../../protocol/network/server-messages';
import type { Dial, Socket } from '../../protocol/network/socket';
import { eachFromBytes, RELEASE, toBytes } from '../../protocol/network/wire';

/** The waits before each try at joining again. The last is repeated. */
const RETRY_MS = [100, 500, 1000, 2000, 4000];

export interface LineHandlers {
  /** Each but the outcomes of requests, and their progress. A `welcome` comes with each connection. */
  message(message: Exclude<ServerMessage, { type: 'outcome' | 'progress' }>): void;
  /** The connection has dropped, and will be made again. */
  dropped(): void;
  /** It will not be. There is no `reason` if the server was never reached. */
  ended(error: CodedError, reason?: Farewell): void;
}

export interface LineRequest {
  /** It must be the same if the page asks again, after its host has died. */
  id: number;
  ask: Ask;
  uploads?: StoredColumn[];
  onProgress?(share: number): void;
  onOutcome(outcome: Outcome): void;
}

/** A client's connection to its server. It joins again by itself, and then sends every request that has no outcome yet. */
export class ServerLine {
  /** Null while it is not joined. */
  welcome: Welcome | null = null;
  /** In the order that they were made. The first `sentCount` have been sent on this connection. */
  private readonly requests: LineRequest[] = [];
  private sentCount = 0;
  private socket: Socket | null = null;
  private ending: CodedError | null = null;
  private failures = 0;
  private retryAtMs = 0;
  private heardAtMs = 0;
  private spokeAtMs = 0;

  constructor(
    private joining: Joining,
    private readonly dial: Dial,
    private readonly nowMilliseconds: () => number,
    private readonly handlers: LineHandlers,
  ) {
    this.connect();
  }

  /** It is dropped if there is no connection. */
  tell(message: ClientMessage | Hello): void {
    if (!this.welcome && message.type !== 'hello') return;
    this.spokeAtMs = this.nowMilliseconds();
    this.socket?.send(toBytes(message));
  }

  ask(request: LineRequest): void {
    if (this.ending) return request.onOutcome({ refusal: this.ending.message, code: this.ending.code });
    this.requests.push(request);
    this.sendRequests();
  }

  cancel(id: number): void {
    this.tell({ type: 'cancel', id });
  }

  /** For later connections. */
  rejoinWith(changes: Partial<Joining>): void {
    this.joining = { ...this.joining, ...changes };
  }

  /** Call twenty times a second. */
  tick(): void {
    const nowMs = this.nowMilliseconds();
    if (this.ending) return;
    if (!this.socket) return void (nowMs >= this.retryAtMs && this.connect());
    if (nowMs - this.heardAtMs > SILENCE_MS) this.drop();
    else if (nowMs - this.spokeAtMs > HEARTBEAT_MS) this.tell({ type: 'heartbeat' });
  }

  private connect(): void {
    const { url, secret, key, session, name, color } = this.joining;
    this.heardAtMs = this.nowMilliseconds();
    const socket: Socket = this.dial(url, {
      message: (bytes) => {
        this.heardAtMs = this.nowMilliseconds();
        for (const message of eachFromBytes<ServerMessage>(bytes)) if (this.socket === socket) this.receive(message);
      },
      close: () => this.socket === socket && this.drop(),
    });
    this.socket = socket;
    this.tell({ type: 'hello', release: RELEASE, secret, key, session, name, color });
  }

  private receive(message: ServerMessage): void {
    if (Array.isArray(message)) return this.handlers.message(message);
    switch (message.type) {
      case 'progress':
        return this.requests.find(({ id }) => id === message.id)?.onProgress?.(message.share);
      case 'outcome': {
        const place = this.requests.findIndex(({ id }) => id === message.id);
        if (place < 0 || place >= this.sentCount) return;
        this.sentCount--;
        this.requests.splice(place, 1)[0].onOutcome(message);
        return this.sendRequests();
      }
      case 'welcome':
        this.welcome = message;
        this.rejoinWith({ hasJoined: true });
        this.failures = 0;
        // Its columns are watched again first, so that it hears what these requests do.
        this.handlers.message(message);
        return this.sendRequests();
      case 'farewell':
        this.handlers.message(message);
        return this.part(message);
      default:
        return this.handlers.message(message);
    }
  }

  /** An upload waits until all before it are answered, since the server holds only one for each player. */
  private sendRequests(): void {
    const { requests } = this;
    for (; this.welcome && this.sentCount < Math.min(requests.length, MAX_OPEN_REQUESTS); this.sentCount++) {
      const { id, ask, uploads = [] } = requests[this.sentCount];
      if (uploads.length > 0 && requests.slice(0, this.sentCount).some((earlier) => earlier.uploads)) return;
      for (const { x, z, bytes } of uploads)
        this.tell({ type: 'upload', key: columnKey(x, z), bytes: bytes as Uint8Array<ArrayBuffer> });
      this.tell({ type: 'request', id, ask });
    }
  }

  private part({ reason, message }: Extract<ServerNews, { type: 'farewell' }>): void {
    if (this.joining.hasJoined && ['stopping', 'full', 'superseded'].includes(reason)) return this.drop();
    const isForbidden = reason === 'secret' || reason === 'removed';
    this.end(
      new InputError(message, isForbidden ? 'forbidden' : reason === 'release' ? 'wrong-version' : 'network'),
      reason,
    );
  }

  private drop(): void {
    if (!this.joining.hasJoined) return this.end(new InputError('The server could not be reached.', 'network'));
    const wasJoined = this.welcome !== null;
    this.hangUp();
    this.retryAtMs = this.nowMilliseconds() + RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)];
    if (wasJoined) this.handlers.dropped();
  }

  private end(error: CodedError, reason?: Farewell): void {
    this.hangUp();
    this.ending = error;
    for (const { onOutcome } of this.requests.splice(0)) onOutcome({ refusal: error.message, code: error.code });
    this.handlers.ended(error, reason);
  }

  private hangUp(): void {
    const { socket } = this;
    this.socket = this.welcome = null;
    this.sentCount = 0;
    socket?.close();
  }
}
