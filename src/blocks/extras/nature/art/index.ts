import type { Recipes } from '../../../art/ink';

export const NATURE_ART: Recipes = {};
