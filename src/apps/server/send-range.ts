import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { pipeline, type Readable } from 'node:stream';

/** Whatever a file holds, the browser must not take it for a page of the game's own. */
export const AS_DATA = { 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' };

/** Sends a file, or the one range of it that was asked for. `open` is given the first byte and the last. */
export function sendRange(
  request: IncomingMessage,
  response: ServerResponse,
  size: number,
  open: (first: number, last: number) => Readable,
  headers: OutgoingHttpHeaders = { ...AS_DATA, 'content-type': 'application/octet-stream' },
): void {
  const range = /^bytes=(\d+)-(\d*)$/.exec(request.headers.range ?? '');
  const [first, last] = range ? [Number(range[1]), Math.min(Number(range[2] || size), size - 1)] : [0, size - 1];
  if (range && last < first) return void response.writeHead(416, { 'content-range': `bytes */${size}` }).end();
  response.writeHead(range ? 206 : 200, {
    ...headers,
    'accept-ranges': 'bytes',
    'content-length': last - first + 1,
    ...(range && { 'content-range': `bytes ${first}-${last}/${size}` }),
  });
  if (size === 0 || request.method === 'HEAD') response.end();
  else pipeline(open(first, last), response, () => {});
}
