import { Store } from '../../core/store';
import type { PackRules } from '../../protocol/host-messages';

/** The resource packs that this page's blocks are drawn by. Every host must mesh by the same, so viewers follow this. */
export const pagePacks = new Store<{ rules: PackRules | null }>({ rules: null });
