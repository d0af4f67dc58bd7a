import type { Family } from '../family';

export const FURNISHINGS: Family[] = [];
