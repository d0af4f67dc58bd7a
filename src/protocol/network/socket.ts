// As much of a WebSocket as each end needs, so that tests can join the two without one.

export interface SocketHandlers {
  message(bytes: Uint8Array): void;
  /** It comes once, whichever end closed it, and also if it never opened. */
  close(): void;
}

export interface Socket {
  send(bytes: Uint8Array<ArrayBuffer>): void;
  /** How much has been sent and has yet to leave this machine. */
  readonly bufferedBytes: number;
  close(): void;
}

/** What is sent before it has opened waits for that. */
export type Dial = (url: string, handlers: SocketHandlers) => Socket;

/** A server can also stop reading, which holds back a client that sends too fast. */
export interface AcceptedSocket extends Socket {
  setPaused(isPaused: boolean): void;
}
