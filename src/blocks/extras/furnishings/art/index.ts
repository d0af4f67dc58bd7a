import type { Painters, Recipes } from '../../../art/ink';
import type { SheetCuts } from '../../../art/sheet-cuts';

export const FURNISHINGS_ART: Recipes = {};

export const FURNISHING_PAINTERS: Painters = {};

export const SHEET_CUTS: SheetCuts = {};
