import type { Family } from '../family';
import { CIRCUITS } from './circuits';
import { LIGHTING } from './lighting';
import { MACHINES } from './machines';
import { STATIONS } from './stations';
import { SWITCHES } from './switches';
import { TECHNICAL } from './technical';
import { VESSELS } from './vessels';

export const DEVICES: Family[] = [CIRCUITS, SWITCHES, MACHINES, STATIONS, VESSELS, LIGHTING, TECHNICAL];
