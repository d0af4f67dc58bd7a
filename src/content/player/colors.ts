import type { PlayerColor } from '../../api/server';

/** The colour of each player's shirt, as CSS. Each can be read as text on the menus' dark panels. */
export const PLAYER_CSS_COLORS: Record<PlayerColor, string> = {
  red: '#e0483e',
  orange: '#f08a2c',
  yellow: '#ecd23f',
  green: '#58b544',
  teal: '#2fbfb4',
  blue: '#4580ec',
  purple: '#9d5fe0',
  pink: '#f591c4',
};
