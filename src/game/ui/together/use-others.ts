import { useEffect, useState } from 'preact/hooks';
import type { OtherPlayer } from '../../../api/events';
import type { Game } from '../../../api/game';
import type { Presence } from '../../../api/server';

const REFRESH_MS = 250;

/** The other players, as they move. */
export function useOthers(game: Game): OtherPlayer[] {
  const [others, setOthers] = useState(() => game.players());
  useEffect(() => {
    const timer = setInterval(() => setOthers(game.players()), REFRESH_MS);
    return () => clearInterval(timer);
  }, [game]);
  return others;
}

/** Gives a way to say where each player is. */
export function useWhereabouts(game: Game, me: Presence): (one: Presence) => string {
  const places = new Map(useOthers(game).map(({ id, position }) => [id, position]));
  const { feet } = game.player();
  return ({ id }) => {
    const offset = places.get(id)?.map((part, axis) => part - feet[axis]);
    if (!offset) return id === me.id ? 'you' : 'arriving';
    const blocks = Math.round(Math.hypot(...offset));
    return `${blocks.toLocaleString('en')} ${blocks === 1 ? 'block' : 'blocks'} away`;
  };
}
