// A folder, for anybody who can reach the server. sirv would not compress it, and throws on a range that runs backward.
import { createReadStream } from 'node:fs';
import { readFile, realpath, stat } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { lookup } from 'mrmime';
import { RecentCache } from '../../core/recent-cache';
import { sendRange } from './send-range';
import { storeVersionOf } from './store-header';

const COMPRESSIBLE = /^text\/|json|xml|wasm/;
const MAX_COMPRESSED_BYTES = 16_000_000;
const CACHE_BYTES = 64_000_000;
/** Vite names these by a hash of what they hold. One that could be a word is not trusted to be a hash. */
const HASHED = /^\/assets\/.+-(?![a-z_-]{8})[\w-]{8}\.(js|css)$/;
/** Hidden files, and any way out of the folder. Windows also parts a path at a backslash, and a stream at a colon. */
const UNSAFE_PATH = /\/\.|[\\:]/;
/** What SQLite keeps beside a world, and a world that is being made. */
const STORE_PART = /(-wal|-shm|-journal|\.tmp)$/i;

export type Answer = (request: IncomingMessage, response: ServerResponse, path: string) => Promise<void> | void;

/** A server's world holds its secrets, so none is ever served, by any name. */
async function findFile(folder: string, path: string): Promise<string | undefined> {
  if (UNSAFE_PATH.test(path)) return undefined;
  const file = await realpath(join(folder, path));
  return (await stat(file)).isFile() && !STORE_PART.test(file) && storeVersionOf(file) === undefined ? file : undefined;
}

export function serveSite(folder: string): Answer {
  const compressed = new RecentCache<string, Buffer>(CACHE_BYTES);
  return async (request, response, asked) => {
    const path = asked.endsWith('/') ? `${asked}index.html` : asked;
    const file = await findFile(folder, path).catch(() => undefined);
    if (!file) return void response.writeHead(404).end();
    // A package's files may all have one date of writing, in every release.
    const { size, ctimeMs } = await stat(file);
    const type = lookup(path) ?? 'application/octet-stream';
    const headers = {
      'content-type': type.startsWith('text/') ? `${type}; charset=utf-8` : type,
      'cache-control': HASHED.test(path) ? 'public, max-age=31536000, immutable' : 'no-cache',
      etag: `W/"${size}-${ctimeMs}"`,
      vary: 'accept-encoding',
    };
    const { range, 'if-none-match': known, 'accept-encoding': encodings = '' } = request.headers;
    if (known === headers.etag) return void response.writeHead(304, headers).end();
    if (range || size > MAX_COMPRESSED_BYTES || !COMPRESSIBLE.test(type) || !/\bgzip(?!;q=0(?!\.))/.test(encodings))
      return sendRange(request, response, size, (start, end) => createReadStream(file, { start, end }), headers);
    const body = await compressed.get(file + headers.etag, size, async () =>
      promisify(gzip)(await readFile(file), { level: 9 }),
    );
    response.writeHead(200, { ...headers, 'content-encoding': 'gzip', 'content-length': body.length }).end(body);
  };
}
