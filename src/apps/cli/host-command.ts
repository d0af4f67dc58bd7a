import { parse, resolve } from 'node:path';
import { parseLaunch, worldOptionsOf } from '../../client/launch';
import { InputError, messageOf } from '../../core/input-error';
import { integerBetween } from '../../core/parse';
import { newWorldRecord } from '../../engine/storage/world-record';
import type { WorldOptions } from '../../engine/world/generator';
import type { OnNote } from '../../io/files';
import type { RoomOptions } from '../../net/server/room';
import { parsePublicUrl } from '../server/addresses';
import { runCreatures } from '../server/game/creatures';
import { ServerScriptEvents } from '../server/game/script-events';
import { serverGame } from '../server/game/server-game';
import type { ImportedWorld } from '../server/open-store';
import { type ServerOptions, startServer } from '../server/start-server';
import { threadsOf } from '../server/start-thread';
import { describeLinks, showComings, say } from './host-output';
import type { ImportOptions } from './import-world';
import { optionName } from './output';

interface HostOptions extends ImportOptions, Partial<Record<keyof WorldOptions, string>> {
  from?: string;
  port?: string;
  listen?: string;
  url?: string;
  maxPlayers?: string;
  dayLength?: string;
  weatherCycle: boolean;
  creatures: boolean;
  json?: boolean;
}

type Origin = Pick<ServerOptions, 'create' | 'check'>;

function refuseAny(options: object, reason: string): void {
  for (const [key, value] of Object.entries(options))
    if (value !== undefined) throw new InputError(`${optionName(key)} ${reason}`);
}

function fromSeed(path: string, wanted: Partial<WorldOptions>): Origin {
  return {
    create: () => newWorldRecord(parse(path).name, worldOptionsOf(wanted), Date.now()),
    check({ options, source }) {
      for (const [key, value] of Object.entries(wanted)) {
        const own = options[key as keyof WorldOptions];
        if (value === undefined || (value === own && !source)) continue;
        const fact = source ? `was made from “${source.name}”` : `has ${optionName(key)} ${JSON.stringify(own)}`;
        throw new InputError(`${path} ${fact}. Leave out ${optionName(key)} to host it, or name a new file`);
      }
    },
  };
}

function fromFile(path: string, from: string, options: ImportOptions): Origin {
  const read = async (onNote: OnNote = () => {}): Promise<ImportedWorld> =>
    (await import('./import-world')).importWorld(from, options, onNote);
  let isNew = false;
  return {
    async create() {
      isNew = true;
      const world = await read((note) => say(`warning: ${note}`));
      if (world.sourceFiles) say(`Copying ${from} into ${path}…`);
      return world;
    },
    async check({ source, ground }, store) {
      if (isNew) return;
      const advice = 'Leave out --from to host it, or name a new file';
      const { origin, record } = await read().catch((error: unknown) => {
        throw new InputError(`${messageOf(error)}, but ${path} is there already. ${advice}`);
      });
      if (origin !== store.origin())
        throw new InputError(`${path} was not made from ${from} as that is now. ${advice}`);
      if (source?.dimension !== record.source?.dimension || ground !== record.ground)
        throw new InputError(`${path} was made with ${source?.dimension ?? `the ground ${ground}`}. ${advice}`);
    },
  };
}

function originOf(path: string, options: HostOptions): Origin {
  const { from, seed, generator, caveBias, terrain, dimension, ground, source } = options;
  const [generating, importing] = [
    { seed, generator, caveBias, terrain },
    { dimension, ground, source },
  ];
  if (from !== undefined) {
    refuseAny(generating, `cannot be given with --from, since ${from} has its own terrain`);
    return fromFile(path, from, importing);
  }
  refuseAny(importing, 'needs --from');
  return fromSeed(path, parseLaunch(generating, optionName).world);
}

function roomOptionsOf({ maxPlayers, dayLength, weatherCycle }: HostOptions): Partial<RoomOptions> {
  return {
    ...(maxPlayers !== undefined && { maxPlayers: integerBetween(1, 1000)('--max-players', maxPlayers) }),
    ...(dayLength !== undefined && { dayLength: integerBetween(0, 86_400)('--day-length', dayLength) }),
    weatherCycle,
  };
}

export async function hostCommand(site: string, thread: URL, path: string, options: HostOptions): Promise<void> {
  const { port, listen, url, json } = options;
  if (path.trim() === '') throw new InputError("the world's file needs a name");
  // Until it runs there is nothing to store, and exiting removes a file that is half made.
  let stop = (): unknown => process.exit(1);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stop());
  const server = await startServer({
    ...originOf(path, options),
    ...{ site, listen, report: say, room: roomOptionsOf(options), startTerrainWorker: threadsOf(thread) },
    // Here that name too is a file's.
    path: path === ':memory:' ? resolve(path) : path,
    port: port === undefined ? undefined : integerBetween(0, 65_535)('--port', port),
    url: url === undefined ? undefined : parsePublicUrl('--url', url),
    onFailure(cause) {
      say(`error: ${cause}`);
      process.exit(1);
    },
  });
  const game = serverGame(server, new ServerScriptEvents());
  game.on('error', ({ message }) => say(`warning: ${message}`));
  runCreatures(game, { hasWildlife: options.creatures, takesOrders: true });
  stop = () => game.close();
  showComings(server.room);
  console.log(json ? JSON.stringify(server.links) : describeLinks(server));
  if (!json) say('Press Ctrl+C to stop.');
}
