import type { Dial } from '../../protocol/network/socket';

export { sourceOnServer } from './server-source';

export const dial: Dial = (url, handlers) => {
  const socket = new WebSocket(url);
  const early: Uint8Array<ArrayBuffer>[] = [];
  socket.binaryType = 'arraybuffer';
  socket.onopen = () => early.splice(0).forEach((bytes) => socket.send(bytes));
  socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => handlers.message(new Uint8Array(data));
  socket.onclose = () => handlers.close();
  return {
    send: (bytes) => void (socket.readyState === WebSocket.CONNECTING ? early.push(bytes) : socket.send(bytes)),
    get bufferedBytes() {
      return socket.bufferedAmount;
    },
    close: () => socket.close(),
  };
};
