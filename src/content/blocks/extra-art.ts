import type { Recipes } from './painting/ink';
import { DEVICES_ART } from './devices/art';
import { FURNISHINGS_ART } from './furnishings/art';
import { MATERIALS_ART } from './materials/art';
import { NATURE_ART } from './nature/art';

export { FURNISHING_PAINTERS as EXTRA_PAINTERS, SHEET_CUTS } from './furnishings/art';
export { decorate } from './furnishings/decorate';

export const EXTRA_RECIPES: Recipes = { ...MATERIALS_ART, ...NATURE_ART, ...DEVICES_ART, ...FURNISHINGS_ART };
