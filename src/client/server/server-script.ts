// Does on a page what its server's script asks.
import type { Json } from '../../api/common';
import type { Game } from '../../api/game';
import type { Sound } from '../../api/sounds';
import { distanceAcross, type Vec3 } from '../../core/coordinates';
import { withCode } from '../../core/input-error';
import { RecentCache } from '../../core/recent-cache';
import type { Client } from '../client';
import type { Replica } from '../entities/replica';
import type { Visit } from './visit';

/** A recipe is synthesised once for as long as it is the same object. */
const KEPT_SOUNDS = 64;
/** A page shows a creature a little behind where the server has it. */
const VOICE_BLOCKS = 2;

/** Sunhewn's own have data once they are tame. */
function isWild({ entity, definition }: Replica): boolean {
  return (
    entity.data === 'null' && entity.kind.startsWith('minecraft:') && definition?.startsWith('{"creature"') === true
  );
}

export function followServerScript(visit: Visit, { scriptEvents, viewer, view }: Client, game: Game): void {
  const { entities } = viewer;
  const sounds = new RecentCache<string, Sound>(KEPT_SOUNDS);
  const report = (error: unknown): unknown => view.signal.aborted || scriptEvents.report(withCode(error, 'internal'));
  const hides = (entities.hides = (replica): boolean => !viewer.chosenSettings.creatures && isWild(replica));
  const isFromHidden = (place?: Vec3): boolean =>
    place !== undefined &&
    [...entities.byId.values()].some((it) => hides(it) && distanceAcross(it.entity.position, place) < VOICE_BLOCKS);

  visit.events.on('news', (news) => {
    if (news.type === 'message') scriptEvents.emit('message', { name: news.name, data: JSON.parse(news.json) as Json });
    else if (news.type === 'teleport') game.teleport(news.to).catch(report);
    else if (news.type === 'sound' && !isFromHidden(news.options.position))
      sounds
        .get(news.json, 1, async () => JSON.parse(news.json) as Sound)
        .then((sound) => game.playSound(sound, news.options))
        .catch(report);
  });
  // A game adds its handlers once it has been returned.
  void view.started.then(() => setTimeout(() => view.signal.aborted || visit.release()));
}
