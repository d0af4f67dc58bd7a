import type { Family } from '../family';

export const MATERIALS: Family[] = [];
