import { Lazy } from './use-lazy';

export const MENUS = new Lazy(() => import('./menus'));
export const PHOTO_PANEL = new Lazy(() => import('./menus/photo/photo-panel'));
