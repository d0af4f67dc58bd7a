import type { Family } from '../family';
import { COLOURS } from './colours';
import { METALS } from './metals';
import { STONES } from './stones';
import { TERRAIN } from './terrain';
import { WOODS } from './woods';

export const MATERIALS: Family[] = [TERRAIN, WOODS, STONES, METALS, COLOURS];
