import { createServer } from 'node:http';
import sirv from 'sirv';
import type { WorldRecord } from '../../engine/storage/world-record';
import type { Room, RoomOptions } from '../../net/server/room';
import { acceptSockets } from './accept-sockets';
import { type Links, linksTo, listenOn, LOOPBACK, parsePublicUrl, sitesOf } from './addresses';
import { openStore } from './open-store';
import { type RoomHooks, runRoom } from './run-room';
import type { SqliteStore } from './sqlite-store';

/** One above single play's. A browser keeps a player's key by the site's address, so this never changes. */
export const DEFAULT_PORT = 7865;

/** A day is as long as Minecraft's, since a player cannot change it to suit themselves. */
export const DEFAULT_ROOM: RoomOptions = { maxPlayers: 256, dayLength: 1200, weatherCycle: true };

export interface ServerOptions extends RoomHooks {
  /** The world's file. */
  path: string;
  /** Gives the world, if there is no such file yet. */
  create(): WorldRecord;
  /** Throws if the world is not the one that was asked for. It runs before anything is written. */
  check?(record: WorldRecord): void;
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

/** Serves a world and a site from one port. Call `registerContent` first. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { path, site, port = DEFAULT_PORT, listen = LOOPBACK } = options;
  const url = options.url === undefined ? undefined : parsePublicUrl('url', options.url);
  const server = createServer();
  const address = await listenOn(server, port, listen);
  try {
    const store = openStore(path, options.create);
    options.check?.(store.record());
    const roomOptions = { ...DEFAULT_ROOM, ...options.room };
    const { room, stop } = await runRoom(store, roomOptions, options);
    server.on('request', site ? sirv(site, { etag: true, dev: true }) : (_, response) => response.writeHead(404).end());
    acceptSockets(server, room);
    const sites = url ? [url] : sitesOf(address);
    return {
      ...{ room, store, port: address.port, sites },
      get links() {
        return linksTo(sites[0], room.secrets);
      },
      async close() {
        stop();
        server.close();
        server.closeAllConnections();
      },
    };
  } catch (error) {
    server.close();
    throw error;
  }
}
