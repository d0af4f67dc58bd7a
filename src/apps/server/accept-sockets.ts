import type { Server } from 'node:http';
import { WebSocketServer } from 'ws';
import { Reception } from '../../net/server/reception';
import type { Room } from '../../net/server/room';
import { MAX_FRAME_BYTES } from '../../protocol/network/limits';

/** How long a closing socket has to send what is left, such as why it is being closed. */
const CLOSING_MS = 1000;
const MAX_STRANGERS_BYTES = 4096;

/** Gives a room each WebSocket that is opened to this server. */
export function acceptSockets(server: Server, room: Room): void {
  const reception = new Reception(room);
  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: MAX_FRAME_BYTES,
    clientTracking: false,
    autoPong: false,
  });
  server.on('upgrade', (request, stream, head) =>
    sockets.handleUpgrade(request, stream, head, (socket) => {
      const handlers = reception.accept({
        send: (bytes) => socket.send(bytes),
        get bufferedBytes() {
          return socket.bufferedAmount;
        },
        setPaused: (isPaused) => (isPaused ? socket.pause() : socket.resume()),
        close() {
          socket.close();
          setTimeout(() => socket.terminate(), CLOSING_MS).unref();
        },
      });
      socket.on('message', (bytes: Buffer) => handlers.message(bytes));
      // Until its first message is whole, which is its hello, a stranger must not make the server gather a large frame.
      // Nor may a member send pings without end, or keep them in memory among the fragments of a message.
      let bytesLeft = MAX_STRANGERS_BYTES;
      stream.on('data', ({ length }: Buffer) => (bytesLeft -= length) < 0 && socket.terminate());
      socket.on('message', () => (bytesLeft = 2 * MAX_FRAME_BYTES));
      socket.on('close', handlers.close);
      // It closes after any error, such as a frame that is too large.
      socket.on('error', () => {});
    }),
  );
}
