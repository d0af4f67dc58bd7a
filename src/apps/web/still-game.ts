import { dataApi } from '../../client/game/data-api';
import { inhabit } from '../../client/game/inhabitants';
import { describeWorld } from '../../client/game/map-api';
import { ScriptEvents } from '../../client/game/script-events';
import { worldApi } from '../../client/game/world-api';
import type { Viewer } from '../../client/view/viewer';
import type { LocalGame } from '../../content/creatures/local-life';
import { CREATURES } from '../../content/creatures/source';
import { formatTime } from '../../core/parse';

/** What creatures need of a game, for a picture that has no client. It has no ticks, and is silent. */
function stillGame(viewer: Viewer): LocalGame {
  const open = async (): Promise<Viewer> => viewer;
  return {
    ...worldApi({
      events: new ScriptEvents(),
      withViewer: (work) => work(viewer),
      openViewer: () => viewer,
      keepOpen: open,
      keepLive: open,
      redraw() {},
    }),
    ...dataApi(viewer.savedData),
    world: () => describeWorld(viewer),
    settings: () => viewer.chosenSettings,
    camera: () => ({ ...viewer.scene.camera, position: viewer.scene.focus ?? viewer.scene.camera.position }),
    time: () => formatTime(viewer.staged.hours ?? viewer.scene.hours),
    playSound: async () => false,
  };
}

export function inhabitStill(viewer: Viewer): void {
  inhabit(viewer, CREATURES, stillGame(viewer));
}
