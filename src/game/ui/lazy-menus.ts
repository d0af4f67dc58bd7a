import { Lazy } from './use-lazy';

export const MENUS = new Lazy(() => import('./menus'));
export const PHOTO_PANEL = new Lazy(() => import('./menus/photo/photo-panel'));

/** No menu opens before a press, so from the first one they are fetched ahead. */
export function fetchMenusAhead(): void {
  // Whoever opens one is told of a failure.
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, () => void MENUS.load().catch(() => {}), { capture: true, once: true });
}
