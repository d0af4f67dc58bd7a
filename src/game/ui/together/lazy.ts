import { Lazy } from '../use-lazy';

export const TOGETHER = new Lazy(() => import('.'));
export const HOST_DIALOG = new Lazy(() => import('./host-dialog'));
