import { MAX_STATE_CHARACTERS } from '../../protocol/network/limits';
import { clamp } from '../../core/math';
import { type Vec3, WORLD_LIMIT } from '../../core/coordinates';
import type { Client } from '../client';
import { type Keeper, placeOf } from '../saves/autosave';
import type { Visit } from './visit';

const KEEP_MS = 1000;
/** A line that has gone silent is not known to be down for a while, and leaving must not wait for that. */
const LEAVING_MS = 3000;

/** Stands in for the autosave: it has the server keep this player's place and hotbar for their next visit. */
export class PlaceKeeper implements Keeper {
  private lastSent = '';

  constructor(
    private readonly visit: Visit,
    private readonly client: Client,
  ) {
    const { signal } = client.view;
    const note = (): void => this.notePlayer();
    const timer = setInterval(note, KEEP_MS);
    signal.addEventListener('abort', () => clearInterval(timer));
    document.addEventListener('visibilitychange', note, { signal });
    // By `pagehide` the host may have no time left to pass it on.
    addEventListener('beforeunload', note, { signal });
    // What was told during a break went nowhere.
    visit.events.on('news', ({ type }) => type === 'welcome' && (this.lastSent = ''));
  }

  notePlayer(): void {
    const { play, viewer } = this.client;
    const place = placeOf(play);
    place.position = place.position.map((part) => clamp(part, -2 * WORLD_LIMIT, 2 * WORLD_LIMIT)) as Vec3;
    place.yaw %= 360;
    const { slots, selected } = play.hotbar.value;
    const hotbar = { slots: slots.map((name) => name.slice(0, MAX_STATE_CHARACTERS)), selected };
    const text = JSON.stringify([place, hotbar]);
    if (!play.player.exists || text === this.lastSent) return;
    this.lastSent = text;
    viewer.host.tell({ type: 'tellServer', message: { type: 'keep', place, hotbar } });
  }

  /** Resolves once the server has all that has been asked for, or after a short while if it has not. */
  async flush(): Promise<void> {
    const { visit, client } = this;
    const { state } = visit;
    this.notePlayer();
    await client.calls.sent();
    const giveUp = AbortSignal.timeout(LEAVING_MS);
    await state.when(({ connection, unacknowledgedEdits }) => connection !== 'joined' || !unacknowledgedEdits, giveUp);
    if (state.value.connection !== 'joined') return;
    const isLost = state.when(({ connection }) => connection !== 'joined', giveUp);
    await Promise.race([visit.ask({ type: 'sync' }), isLost]);
  }

  async saveAll(): Promise<boolean> {
    await this.flush().catch(() => {});
    return this.visit.state.value.unacknowledgedEdits === 0;
  }
}
