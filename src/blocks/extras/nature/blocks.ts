import type { Family } from '../family';

export const NATURE: Family[] = [];
