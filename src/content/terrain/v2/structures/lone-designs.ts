// All that is not a village. A world starts beside a village, so these are a part of their own.
export { abbey } from './ruins/abbey';
export { keep } from './ruins/keep';
export { stoneCircle as circle } from './ruins/stone-circle';
export { temple } from './ruins/temple';
export { wreck } from './ships/wreck';
export { lighthouse } from './towers/lighthouse';
export { spire } from './towers/spire';
export { watchtower } from './towers/watchtower';
