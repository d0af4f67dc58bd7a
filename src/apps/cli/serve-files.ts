import { createReadStream } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { FOLDER_TYPE } from '../../io/chosen-files';
import { AS_DATA, sendRange } from '../server/send-range';
import type { LocalFiles } from './local-files';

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
      this.routes.set(`/${route}`, (request, response) =>
        sendRange(request, response, size, (start, end) => createReadStream(paths.get(path) as string, { start, end })),
      );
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
