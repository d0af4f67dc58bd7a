// The player in each colour. Loaded only in a shared world.
import type { PlayerColor } from '../../api/server';
import { memoize } from '../../core/memoize';
import { addArt } from '../../engine/blocks/textures';
import type { PlayerModel } from '../../engine/entities/player-model';
import { ramp, rampAround } from '../blocks/painting/ink';
import { HEAD, playerArt } from './art';
import { PLAYER_CSS_COLORS } from './colors';

/** The sleeve reaches the wrist, so that it shows in first person. */
const LONG_SLEEVE = 'dddc ddcc dccb ddcc dccb ddcc dccb bbaa dddc 3322 3332 2221';
const LINEN_SCARF = ramp('bcae8c dfd5b7');
/** Where the headband's two tones are among the head's. */
const HEADBAND = 4;

function outfit(plain: PlayerModel, color: PlayerColor): PlayerModel {
  const dye = rampAround(PLAYER_CSS_COLORS[color].slice(1), 13).slice(0, 4);
  const head = HEAD.map((ink, step) => (step === HEADBAND ? dye[0] : step === HEADBAND + 1 ? dye[2] : ink));
  const art = Object.entries(playerArt(head, [...dye, ...LINEN_SCARF], LONG_SLEEVE));
  addArt({ recipes: Object.fromEntries(art.map(([name, recipe]) => [`${name}_${color}`, recipe])) });
  const dyed = <Quad extends { texture: unknown }>(quads: Quad[]): Quad[] =>
    quads.map((quad) => ({ ...quad, texture: `${String(quad.texture)}_${color}` }));
  return { ...plain, body: { ...plain.body, quads: () => dyed(plain.body.quads()) }, arm: dyed(plain.arm) };
}

/** The plain model is handed in, since it is what fetches this. */
export const outfitsOf = memoize((plain: PlayerModel) => memoize((color: PlayerColor) => outfit(plain, color)));
