import { parse } from 'node:path';
import type { ServerGame, ServerOptions } from '../../../api/server-game';
import { checkKeys } from '../../../client/game/read-arguments';
import { type Launch, parseLaunch, worldOptionsOf } from '../../../client/launch';
import { readTerrain } from '../../../client/terrain/terrain-options';
import { CodedError, InputError, withCode } from '../../../core/input-error';
import { integerBetween, parseBoolean, refuse } from '../../../core/parse';
import { START_HOUR } from '../../../engine/storage/world-defaults';
import { newWorldRecord, type WorldRecord } from '../../../engine/storage/world-record';
import { DEFAULT_PORT, DEFAULT_ROOM, startServer } from '../start-server';
import { runCreatures } from './creatures';
import { defineBlocks, ownTerrain } from './own-world';
import { ServerScriptEvents } from './script-events';
import { serverGame } from './server-game';

const KEYS = Object.keys({
  file: true,
  site: true,
  port: true,
  listen: true,
  url: true,
  blocks: true,
  seed: true,
  terrain: true,
  generator: true,
  generate: true,
  heights: true,
  spawn: true,
  time: true,
  maxPlayers: true,
  dayLength: true,
  weatherCycle: true,
  creatures: true,
} satisfies Record<keyof ServerOptions, true>);

function readLaunch(options: ServerOptions): Launch {
  checkKeys('options', options, KEYS);
  const { file, seed, terrain, generator, spawn: pos, time } = options;
  if (typeof file !== 'string' || file.trim() === '') refuse('file', 'a path', file);
  for (const key of ['site', 'listen', 'url'] as const)
    if (options[key] !== undefined && typeof options[key] !== 'string') refuse(key, 'a string', options[key]);
  const field = options.generate && (['seed', 'generator'] as const).find((key) => options[key] !== undefined);
  if (field) throw new InputError(`give generate or ${field}, not both`, 'invalid-input', { field });
  const given = Object.entries({ seed, terrain, generator, pos, time }).filter(([, value]) => value !== undefined);
  const texts = Object.fromEntries(given.map(([key, value]) => [key, String(value)]));
  return parseLaunch(texts, (key) => (key === 'pos' ? 'spawn' : key));
}

function checkWorld(file: string, wanted: Launch['world'], { options, source }: WorldRecord): void {
  const field = (['terrain', 'seed', 'generator'] as const).find(
    (key) => wanted[key] !== undefined && (source || wanted[key] !== options[key]),
  );
  if (!field) return;
  const own = options.terrain === 'custom' ? 'terrain of your own' : `the ${field} "${options[field]}"`;
  const message = `${file} was built on ${source?.name ?? own}. Give that, or name another file.`;
  throw new InputError(message, 'invalid-input', { field });
}

/** Call `registerContent` first. */
export async function hostGame(options: ServerOptions): Promise<ServerGame> {
  const launch = readLaunch(options);
  const { file, site, listen, url } = options;
  const port = integerBetween(0, 65_535)('port', options.port ?? DEFAULT_PORT);
  const room = {
    maxPlayers: integerBetween(1, 1000)('maxPlayers', options.maxPlayers ?? DEFAULT_ROOM.maxPlayers),
    dayLength: integerBetween(0, 86_400)('dayLength', options.dayLength ?? 0),
    weatherCycle: parseBoolean('weatherCycle', options.weatherCycle ?? false),
    spawn: launch.position,
  };
  const hasWildlife = parseBoolean('creatures', options.creatures ?? true);
  const lifetime = new AbortController();
  const events = new ServerScriptEvents();
  // A handler for errors can be added only once the game has been returned.
  let startReporting!: () => void;
  const reporting = new Promise<void>((resolve) => (startReporting = resolve));
  const report = (error: CodedError): void => void reporting.then(() => events.report(error));
  try {
    const terrain = await readTerrain(options, launch, lifetime.signal);
    if (terrain) launch.world.terrain = 'custom';
    await defineBlocks(options.blocks);
    const server = await startServer({
      ...{ path: file, site, port, listen, url, room },
      create: () => ({
        ...newWorldRecord(parse(file).name, worldOptionsOf(launch.world), Date.now()),
        hours: launch.hours ?? START_HOUR,
      }),
      check: (record) => checkWorld(file, launch.world, record),
      openSource: terrain ? ownTerrain(terrain, report, lifetime.signal) : undefined,
      report: (problem) => report(new CodedError(problem, 'storage')),
      onFailure(cause) {
        report(new CodedError(`The server has stopped: ${cause}`, 'internal'));
        void server.close().finally(() => lifetime.abort());
      },
    });
    const game = serverGame(server, events, lifetime);
    runCreatures(game, { hasWildlife, takesOrders: hasWildlife && !terrain });
    setImmediate(startReporting);
    return game;
  } catch (error) {
    lifetime.abort();
    throw withCode(error, 'internal');
  }
}
