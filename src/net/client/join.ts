// Loaded only by a page that joins a server.
import type { Joining, SendToPage } from '../../protocol/host-messages';
import type { ServerMessage, ServerNews, Welcome } from '../../protocol/network/server-messages';
import type { Dial } from '../../protocol/network/socket';
import type { Replica } from './replica';
import { ServerLine } from './server-line';

export { Replica } from './replica';

/** The messages that only the host has a use for. The page is sent all the others. */
const FOR_HOST = ['names', 'column', 'events', 'entities'];

export interface Joined {
  line: ServerLine;
  welcome: Promise<Welcome>;
  /** Call once the world is open. It is given all that has come since the welcome. */
  attach(replica: Replica): void;
}

/** Connects, and keeps the page told of how that stands. Call `line.tick` from now on. */
export function join(joining: Joining, dial: Dial, nowMilliseconds: () => number, send: SendToPage): Joined {
  let early: ServerMessage[] | undefined;
  let first: Welcome;
  let replica: Replica | undefined;
  let line!: ServerLine;
  const welcome = new Promise<Welcome>((resolve, reject) => {
    line = new ServerLine(joining, dial, nowMilliseconds, {
      message(message) {
        if (!Array.isArray(message) && !FOR_HOST.includes(message.type))
          send({ type: 'server', news: message as ServerNews });
        if (replica) replica.receive(message);
        else if (early) early.push(message);
        else if (!Array.isArray(message) && message.type === 'welcome') {
          early = [];
          resolve((first = message));
        }
      },
      dropped: () => send({ type: 'server', news: { type: 'dropped' } }),
      ended(error, reason) {
        send({ type: 'server', news: { type: 'ended', message: error.message, code: error.code, reason } });
        reject(error);
      },
    });
  });
  return {
    line,
    welcome,
    attach(opened) {
      replica = opened;
      opened.entities.receive(first);
      for (const message of early?.splice(0) ?? []) opened.receive(message);
    },
  };
}
