import type { Family } from '../family';

export const DEVICES: Family[] = [];
