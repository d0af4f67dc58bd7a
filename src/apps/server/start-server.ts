import { statSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import { InputError } from '../../core/input-error';
import type { WorldRecord } from '../../engine/storage/world-record';
import type { Room, RoomOptions } from '../../net/server/room';
import { acceptSockets } from './accept-sockets';
import { type Links, linksTo, listenOn, LOOPBACK, parsePublicUrl, sitesOf } from './addresses';
import { type CreateWorld, openStore } from './open-store';
import { type RoomHooks, runRoom } from './run-room';
import { type Answer, serveSite } from './serve-site';
import { serveSource, storedSource } from './shared-source';
import type { SqliteStore } from './sqlite-store';

/** One above single play's. A browser keeps a player's key by the site's address, so this never changes. */
export const DEFAULT_PORT = 7865;

/** A day is as long as Minecraft's, since a player cannot change it to suit themselves. */
export const DEFAULT_ROOM: RoomOptions = { maxPlayers: 256, dayLength: 1200, weatherCycle: true };

/** Of sockets and of requests for the site together. Any more are closed at once. */
const MAX_CONNECTIONS = 8192;
/** No request has a body, so one that takes longer than this to arrive only holds a connection. */
const TIMEOUTS = { headersTimeout: 10_000, requestTimeout: 10_000, connectionsCheckingInterval: 2000 };

export interface ServerOptions extends RoomHooks {
  /** The world's file. */
  path: string;
  /** Gives the world, if there is no such file yet. */
  create: CreateWorld;
  /** Throws if the world is not the one that was asked for. It runs before anything is written. */
  check?(record: WorldRecord, store: SqliteStore): Promise<void> | void;
  /** The folder to serve. With none, only the world is served. */
  site?: string;
  /** 0 takes any that is free. */
  port?: number;
  /** Loopback by default. */
  listen?: string;
  /** Where players reach it, if that is through a proxy. */
  url?: string;
  room?: Partial<RoomOptions>;
}

export interface RunningServer {
  room: Room;
  store: SqliteStore;
  /** The one that it listens on. */
  port: number;
  /** Each address of the site. The links have the first. */
  sites: string[];
  /** They follow a secret that is replaced. */
  readonly links: Links;
  /** Stores the world, tells the players, and lets go of the port and the file. */
  close(): Promise<void>;
}

/** It never looks at the Host header: the site is public, and only a secret opens the world. */
function route(site: Answer | undefined, source: Answer | undefined): RequestListener {
  return async (request, response) => {
    response.setHeader('referrer-policy', 'no-referrer').setHeader('x-content-type-options', 'nosniff');
    try {
      const path = decodeURIComponent(String(request.url).replace(/\?.*/s, ''));
      if (source && path.startsWith('/source/')) await source(request, response, path);
      else if (request.method !== 'GET' && request.method !== 'HEAD')
        response.writeHead(405, { allow: 'GET, HEAD' }).end();
      else if (site && path.startsWith('/')) await site(request, response, path);
      else response.writeHead(404).end();
    } catch (error) {
      if (response.headersSent) response.destroy();
      else response.writeHead(error instanceof URIError ? 400 : 500).end();
    }
  };
}

/** Serves a world and a site from one port. Call `registerContent` first. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { path, site, port = DEFAULT_PORT, listen = LOOPBACK } = options;
  const url = options.url === undefined ? undefined : parsePublicUrl('url', options.url);
  if (site !== undefined && !statSync(site, { throwIfNoEntry: false })?.isDirectory())
    throw new InputError(`there is no folder ${site} to serve`);
  let answer: RequestListener = (_, response) => void response.writeHead(503, { 'retry-after': '2' }).end();
  const server = createServer(TIMEOUTS, (request, response) => answer(request, response));
  server.maxConnections = MAX_CONNECTIONS;
  // It listens first, so that a port that is taken leaves no new file behind.
  const address = await listenOn(server, port, listen);
  server.on('error', (error) => options.report(`A connection could not be taken: ${error.message}`));
  const stopListening = (): Promise<unknown> => new Promise((done) => server.close(done).closeAllConnections());
  let opened: SqliteStore | undefined;
  try {
    const store = (opened = await openStore(path, options.create));
    const record = store.record();
    await options.check?.(record, store);
    if (record.options.terrain === 'custom' && !options.openSource)
      throw new InputError(`${path} was built on a game's own terrain, and only that game can host it`);
    const openSource = record.source ? storedSource(store, record.source) : options.openSource;
    const { room, stop } = await runRoom(store, { ...DEFAULT_ROOM, ...options.room }, { ...options, openSource });
    answer = route(
      site === undefined ? undefined : serveSite(site),
      record.source ? serveSource(store, room) : undefined,
    );
    acceptSockets(server, room);
    const sites = url ? [url] : sitesOf(address);
    let closing: Promise<void> | undefined;
    async function close(): Promise<void> {
      stop();
      await stopListening();
      store.close();
    }
    return {
      ...{ room, store, port: address.port, sites },
      get links() {
        return linksTo(sites[0], room.secrets);
      },
      close: () => (closing ??= close()),
    };
  } catch (error) {
    opened?.close();
    await stopListening();
    throw error;
  }
}
