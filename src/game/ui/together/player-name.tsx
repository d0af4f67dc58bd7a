import type { JSX } from 'preact';
import type { Presence } from '../../../api/server';
import { PLAYER_CSS_COLORS } from '../../../content/player/colors';

export function PlayerName({ name, color }: Pick<Presence, 'name' | 'color'>): JSX.Element {
  return (
    <bdi class="player-name" style={{ '--player': PLAYER_CSS_COLORS[color] }}>
      {name}
    </bdi>
  );
}
