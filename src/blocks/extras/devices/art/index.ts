import type { Recipes } from '../../../art/ink';

export const DEVICES_ART: Recipes = {};
