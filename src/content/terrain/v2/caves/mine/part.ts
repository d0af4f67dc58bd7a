import { part } from '../../../common/part';

/** Draws mines, above the ground and under it. */
export const minePart = part(() => import('./draw'), ['village', 'mines']);
