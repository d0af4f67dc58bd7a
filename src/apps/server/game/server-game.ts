import type { ServerGame } from '../../../api/server-game';
import { dataApi } from '../../../client/game/data-api';
import { readWeatherChange } from '../../../client/game/read-arguments';
import { readChat, readMessage } from '../../../client/server/read-message';
import { pause } from '../../../client/pause';
import { formatTime, parseTime } from '../../../core/parse';
import { TICKS_PER_SECOND } from '../../../engine/physics/player-motion';
import { changedWeather } from '../../../engine/world/weather';
import { plainText } from '../../../net/plain-text';
import type { Room } from '../../../net/server/room';
import { guardEdits, serverBlocks, tellOfChanges } from './blocks';
import { serverEntities } from './entities';
import { serverPlaces } from './places';
import { Players } from './players';
import type { ServerScriptEvents } from './script-events';
import { closedError, ScriptLane } from './script-lane';
import { serverSounds } from './sounds';

/** All the data that is set within this time shares one wait for the disk. */
const DATA_MS = 2000 / TICKS_PER_SECOND;

export type Hosted = Pick<ServerGame, 'links' | 'close'> & { room: Room };

/** The public face of a running server. `lifetime` is aborted as it closes. */
export function serverGame(hosted: Hosted, events: ServerScriptEvents, lifetime = new AbortController()): ServerGame {
  const { room } = hosted;
  const { record } = room;
  const { world, source, entities, clock, weather } = room.authority.simulation;
  const { signal } = lifetime;
  const lane = new ScriptLane(room.authority);
  const players = new Players(room, events);
  let savingData: Promise<void> | undefined;
  let isClosed = false;
  let closing: Promise<void> | undefined;
  room.events.on('tick', (tick) => closing ?? events.emit('tick', { tick }));
  tellOfChanges(room, events, () => signal.aborted);
  guardEdits(room, events, players);

  async function saveData(): Promise<void> {
    await pause(DATA_MS);
    savingData = undefined;
    // Closing stores it too.
    if (!signal.aborted) room.saveOrRefuse();
  }

  async function close(): Promise<void> {
    await Promise.allSettled([lane.close(), savingData]);
    lifetime.abort();
    // What handlers for `playerLeave` set is stored as the room closes.
    const closed = hosted.close();
    isClosed = true;
    await closed;
  }

  return {
    ...serverBlocks(room, lane, events),
    ...serverPlaces(room, signal),
    ...serverEntities(entities, signal),
    ...dataApi(record.data, (data) => {
      if (isClosed) throw closedError();
      record.data = data;
      return signal.aborted ? closing : (savingData ??= saveData());
    }),
    get links() {
      return hosted.links;
    },
    on: (name, handler) => events.on(name, handler),
    players: () => [...players.present.values()],
    world() {
      const { sky, subject, dimensions } = source.shape;
      const seed = record.options.terrain === 'natural' && !record.source ? record.options.seed : null;
      const [build, ground] = [subject && { low: subject.low, high: subject.high }, subject?.ground ?? null];
      return structuredClone({
        minY: world.minY,
        maxY: world.maxY,
        sky,
        seed,
        build,
        ground,
        dimensions,
        hasMap: false,
      });
    },

    time: () => formatTime(clock.time.hours),
    setTime(time) {
      clock.set({ ...clock.time, hours: parseTime('time', time) });
      room.sendSky();
    },
    weather: () => weather.now.kind,
    setWeather(...given) {
      weather.set({ state: changedWeather(weather.now, ...readWeatherChange(...given)), cycles: weather.cycles });
      room.sendSky();
    },

    playSound: serverSounds(room),
    chat: (text) => room.say(plainText(readChat(text), Infinity), null),
    send: (name, data) => room.broadcast({ type: 'message', ...readMessage(name, data) }),
    close: () => (closing ??= close()),
  };
}
