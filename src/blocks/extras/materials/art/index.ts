import type { Recipes } from '../../../art/ink';

export const MATERIALS_ART: Recipes = {};
