import { createReadStream } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream';
import { FOLDER_TYPE } from '../../io/chosen-files';
import type { LocalFiles } from './local-files';

/** Whatever the file holds, the browser must not take it for a page of the game's own. */
const AS_DATA = { 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' };

function sendFile(path: string, size: number, { headers }: IncomingMessage, response: ServerResponse): void {
  const range = /^bytes=(\d+)-(\d+)$/.exec(headers.range ?? '');
  const [start, end] = range ? [Number(range[1]), Math.min(Number(range[2]), size - 1)] : [0, size - 1];
  if (end < start) return void response.writeHead(range ? 416 : 200, AS_DATA).end();
  response.writeHead(range ? 206 : 200, {
    ...AS_DATA,
    'content-type': 'application/octet-stream',
    'content-length': end - start + 1,
    ...(range && { 'content-range': `bytes ${start}-${end}/${size}` }),
  });
  pipeline(createReadStream(path, { start, end }), response, () => {});
}

/** The files that were named on the command line, and no others. */
export class OfferedFiles {
  private readonly routes = new Map<string, (request: IncomingMessage, response: ServerResponse) => void>();
  private count = 0;

  /** Returns their address on the site. */
  offer({ name, isFolder, paths, files }: LocalFiles): string {
    const address = `opened/${this.count++}/${encodeURIComponent(name)}`;
    const listing = [...files].map(([path, { size, modifiedAt }]) => ({ path, size, modifiedAt }));
    for (const { path, size } of listing) {
      const route = isFolder ? `${address}/${path.split('/').map(encodeURIComponent).join('/')}` : address;
      this.routes.set(`/${route}`, (request, response) => sendFile(paths.get(path) as string, size, request, response));
    }
    if (isFolder) {
      const body = JSON.stringify({ name, files: listing });
      this.routes.set(`/${address}`, (_, response) =>
        response.writeHead(200, { ...AS_DATA, 'content-type': FOLDER_TYPE }).end(body),
      );
    }
    return address;
  }

  /** For something that is made when it is asked for. Returns its address. */
  route(name: string, answer: (response: ServerResponse, headers: Record<string, string>) => unknown): string {
    const address = `opened/${this.count++}/${encodeURIComponent(name)}`;
    this.routes.set(`/${address}`, (_, response) =>
      answer(response, { ...AS_DATA, 'content-type': 'application/octet-stream' }),
    );
    return address;
  }

  /** Returns whether the request was for one of them. */
  answer(request: IncomingMessage, response: ServerResponse): boolean {
    const route = this.routes.get(request.url ?? '');
    route?.(request, response);
    return route !== undefined;
  }
}
