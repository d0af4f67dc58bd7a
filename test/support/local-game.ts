import { describeWorld } from '../../src/client/game/map-api';
import { ScriptEvents } from '../../src/client/game/script-events';
import { worldApi } from '../../src/client/game/world-api';
import { Emitter } from '../../src/core/emitter';
import { openLocalWorld } from './local-host';

/** The part of a `Game` that needs no browser, on a flat world whose grass is at y 140. */
export function openLocalGame() {
  const world = openLocalWorld();
  const { client: host } = world;
  // A test may be over before the world has opened.
  host.shape.catch(() => {});
  const preview = { sections: 0, at: null };
  const store = {
    showPreview: (meshes) => Object.assign(preview, { sections: meshes.length, at: null }),
    movePreview: (at) => Object.assign(preview, { at }),
  };
  const viewer = {
    host,
    events: new Emitter(),
    shape: { sky: 'overworld', subject: null, dimensions: [] },
    nearby: { minY: 0, maxY: 319 },
    renderer: { store },
    edit: async (edits, exact) => void (await host.ask('edit', { edits, exact })),
  };
  host.events.on('replaced', () => [store.showPreview([]), viewer.events.emit('cleared', null)]);
  const backend = {
    events: new ScriptEvents(),
    withViewer: (work) => work(viewer),
    openViewer: () => viewer,
    keepOpen: async () => viewer,
    keepLive: async () => viewer,
    redraw() {},
  };
  return { ...world, preview, game: { ...worldApi(backend), world: () => describeWorld(viewer) } };
}
