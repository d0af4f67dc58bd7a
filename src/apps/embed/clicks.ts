import type { Game } from '../../api/game';
import { handleOf } from '../../client/entities/entity-handle';
import { listenToTaps } from '../../client/input/orbit-gestures';
import type { View } from './embedded-game';

const BUTTONS = ['left', 'middle', 'right'] as const;

async function emitClick({ canvas, exhibit, events }: View, game: Game, event: PointerEvent): Promise<void> {
  const photo = exhibit().last?.photo;
  if (!photo) return;
  const { clientWidth, clientHeight } = canvas;
  const [right, up] = [event.offsetX - clientWidth / 2, clientHeight / 2 - event.offsetY];
  const { origin, direction, reach } = photo.rayThrough((right * 2) / clientHeight, (up * 2) / clientHeight);
  const block = reach > 0 ? await game.raycast(origin, direction, reach) : null;
  const entities = exhibit().client?.viewer.entities;
  const replica = entities?.pick(origin, direction, block?.distance ?? reach);
  const entity = entities && replica ? handleOf(replica, entities, events) : null;
  events.allows('click', { button: BUTTONS[event.button] ?? 'left', block: entity ? null : block, entity });
}

/** Tells a script what lies under the pointer when the view is clicked and not dragged. */
export function listenToClicks(view: View, game: Game, signal: AbortSignal): void {
  // A world that does not open is told of by the element.
  const onTap = (event: PointerEvent): unknown =>
    view.events.isHeard('click') && emitClick(view, game, event).catch(() => {});
  listenToTaps(view.canvas, onTap, signal);
}
