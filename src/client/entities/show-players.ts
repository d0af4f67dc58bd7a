// Loaded only by a page that joins a server.
import type { ServerState } from '../../api/server';
import type { Store } from '../../core/store';
import type { Client } from '../client';
import { Cover } from '../view/cover';
import { NAME_TAG_STYLES, NameTags } from './name-tags';
import { Wardrobe } from './wardrobe';

/** Dresses the page's own player in its colour, and shows the others' names, for as long as the client lasts. */
export function showPlayers(client: Client, state: Store<ServerState>): void {
  const { viewer, view, play } = client;
  const wardrobe = new Wardrobe(play.visuals.body);
  const cover = new Cover(viewer.display.shownOn, NAME_TAG_STYLES, view.signal);
  // By this a page's own styles can hide them.
  cover.element.className = 'sunhewn-names';
  const tags = new NameTags(cover, viewer);
  const arrange = (): void => {
    wardrobe.wear(state.value.me.color);
    const isShown = !client.photo && viewer.entities.players.size > 0;
    if (isShown !== cover.element.isConnected) cover.show(isShown);
    if (isShown) tags.arrange();
  };
  view.loop.events.on('drawn', arrange);
  // A traced photo's frames are not the loop's own.
  client.scriptEvents.on('camera', () => client.photo && cover.show(false));
  wardrobe.wear(state.value.me.color);
}
