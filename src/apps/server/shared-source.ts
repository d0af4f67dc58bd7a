// A Minecraft world or a schematic under a shared world. The server and each client read the store's copy for themselves.
import type { IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import { DATA_PACK_FILE } from '../../compat/java/anvil/world-files';
import { toChosenFiles } from '../../compat/loading/to-chosen-files';
import type { Source } from '../../engine/storage/world-record';
import type { ByteSource } from '../../io/files';
import { sessionName } from '../../net/server/door';
import type { Room } from '../../net/server/room';
import type { SourceListing } from '../../protocol/network/source-listing';
import { FindingsLog } from '../../sim/findings-log';
import type { RoomHooks } from './run-room';
import { AS_DATA, sendRange } from './send-range';
import type { Answer } from './serve-site';
import type { SqliteStore } from './sqlite-store';

/** Nothing is sent with a request unless a page adds it, so a game on any site may ask. */
const CORS = {
  'access-control-allow-origin': '*',
  'access-control-allow-headers': 'authorization, range',
  'access-control-max-age': '86400',
};

export function storedSource(store: SqliteStore, { name, isFolder, dimension }: Source): RoomHooks['openSource'] {
  return async (owner, pool) => {
    const { openImportedSource } = await import('../../compat/java/streaming/imported-sources');
    const { ground, player } = store.record();
    const stored = store.source
      .list()
      .map((file): [string, ByteSource] => [
        file.path,
        { ...file, read: async (start, end) => store.source.read(file, start, end) },
      ]);
    const files = toChosenFiles({ name, isFolder, files: new Map(stored) });
    const helpers = { owner, pool, findings: new FindingsLog(), onProgress() {} };
    return openImportedSource({ files, dimension, ground, near: player?.position }, helpers);
  };
}

/** Only a secret opens a visit, and it ends when its player is removed or its link replaced. */
function isFromMember({ members, owner }: Room, { headers }: IncomingMessage): boolean {
  const [, key = '', session = ''] = /^Bearer ([\w-]+)\.([\w-]+)$/.exec(headers.authorization ?? '') ?? [];
  const name = sessionName(owner.hash(key), { session });
  return [...members].some((member) => member.session.lane.session === name);
}

/** Answers `/source/`, which lists the files, and `/source/ID`. */
export function serveSource(store: SqliteStore, room: Room): Answer {
  // Data packs are kept only for the world's heights, which clients are told.
  const files = store.source.list().filter(({ path }) => !DATA_PACK_FILE.test(path));
  const byPath = new Map(files.map((file) => [`/source/${file.id}`, file]));
  const listing = JSON.stringify({
    files,
    range: room.authority.simulation.source.shape.range,
  } satisfies SourceListing);
  return (request, response, path) => {
    for (const [name, value] of Object.entries(CORS)) response.setHeader(name, value);
    if (request.method === 'OPTIONS') return void response.writeHead(204).end();
    if (!isFromMember(room, request)) return void response.writeHead(403, AS_DATA).end();
    if (path === '/source/')
      return void response.writeHead(200, { ...AS_DATA, 'content-type': 'application/json' }).end(listing);
    const file = byPath.get(path);
    if (!file) return void response.writeHead(404).end();
    sendRange(request, response, file.size, (first, last) =>
      Readable.from(store.source.pieces(file, first, last + 1), { objectMode: false }),
    );
  };
}
