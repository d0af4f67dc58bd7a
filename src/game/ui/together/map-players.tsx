import type { JSX } from 'preact';
import type { Game } from '../../../api/game';
import { PLAYER_CSS_COLORS } from '../../../content/player/colors';
import { useOthers } from './use-others';

/** How far from the middle a mark may be, as a share of the map. */
const EDGE = 0.485;

/** Somebody who is off the map is marked on its edge, in their direction. */
export function MapPlayers(map: { game: Game; x: number; z: number; sizeBlocks: number }): JSX.Element[] {
  return useOthers(map.game).map(({ id, name, color, position: [x, , z] }) => {
    const offsets = [x - map.x, z - map.z].map((offset) => offset / map.sizeBlocks);
    const excess = Math.max(1, ...offsets.map((offset) => Math.abs(offset) / EDGE));
    const [across, down] = offsets.map((offset) => (0.5 + offset / excess) * 100);
    return (
      <span
        key={id}
        class={excess > 1 ? 'map-player far' : 'map-player'}
        style={{ left: `${across}%`, top: `${down}%`, '--player': PLAYER_CSS_COLORS[color] }}
      >
        <bdi class="player-name" style={{ translate: `${-across}% ${down > 50 ? -150 : 50}%` }}>
          {name}
        </bdi>
      </span>
    );
  });
}
