import { type BlockApi, blockApi } from './block-api';
import type { Game } from '../../api/game';
import type { GameBackend } from './backend';
import { type BuildingApi, buildingApi } from './building-api';
import { callQueue } from './call-queue';
import { type MapApi, mapApi } from './map-api';
import { effectApi } from './effect-api';
import { parseGround } from '../launch';
import { entityApi } from './entity-api';

/** The part of a `Game` that is the same in the library, on the page and in the embed. */
export function worldApi(
  backend: GameBackend,
  queue = callQueue(backend),
): Pick<Game, 'addAmbient' | 'addEffect' | 'on' | 'players' | 'spawn' | 'entities' | 'setGround'> &
  BlockApi &
  BuildingApi &
  MapApi {
  return {
    ...blockApi(backend, queue),
    ...buildingApi(backend, queue),
    ...mapApi(backend, queue),
    ...effectApi(backend),
    ...entityApi(backend),
    async addAmbient(ambient) {
      const ambients = await (await backend.keepLive()).openAmbients();
      return ambients.add(ambient, backend.events);
    },
    setGround: async (ground) => {
      const wanted = parseGround('ground', ground);
      await queue.write([], (viewer) => viewer.useGround(wanted), true);
    },
    on(name, handler) {
      const off = backend.events.on(name, handler);
      // Whatever keeps the world from opening is told of where it is opened.
      if (name === 'tick' || name === 'frame') backend.keepLive().catch(() => {});
      if (name !== 'blockChange') return off;
      queue.updateWatch();
      return () => {
        off();
        queue.updateWatch();
      };
    },
  };
}
