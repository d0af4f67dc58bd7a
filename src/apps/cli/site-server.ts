import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { InputError, messageOf } from '../../core/input-error';
import { OfferedFiles } from './serve-files';

const LOOPBACK = '127.0.0.1';

export interface SiteServer {
  url: string;
  files: OfferedFiles;
  close(): void;
}

/** Serves one folder, and whatever files are offered, to this machine alone. Port 0 takes any that is free. */
export async function serveSite(folder: string, port: number): Promise<SiteServer> {
  // With `dev`, sirv looks for each file when it is asked for, so a rebuild does not leave it with a stale list.
  const serveFolder = sirv(folder, { etag: true, dev: true });
  const files = new OfferedFiles();
  const server = createServer((request, response) => {
    // A web page could point a name of its own at this address, and so read what is served.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? '')) response.writeHead(403).end();
    else if (!files.answer(request, response)) serveFolder(request, response);
  });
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
    files,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
