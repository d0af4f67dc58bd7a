import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { InputError, messageOf } from '../../core/input-error';

const LOOPBACK = '127.0.0.1';

export interface SiteServer {
  url: string;
  close(): void;
}

/** Serves one folder, to this machine alone. Port 0 takes any that is free. */
export async function serveSite(folder: string, port: number): Promise<SiteServer> {
  // sirv lists the folder's files once, and answers only for those.
  const server = createServer(sirv(folder, { etag: true, maxAge: 0 }));
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    throw new InputError(
      isTaken
        ? `port ${port} is taken. If Sunhewn is already running, it is at http://${LOOPBACK}:${port}/. Otherwise stop what uses the port, or choose another with --port; a browser keeps each port's data apart.`
        : `cannot listen on --port ${port}: ${messageOf(error)}`,
    );
  }
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
