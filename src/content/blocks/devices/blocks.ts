import { CIRCUITS } from './circuits';
import { LIGHTING } from './lighting';
import { MACHINES } from './machines';
import { STATIONS } from './stations';
import { SWITCHES } from './switches';
import { TECHNICAL } from './technical';
import { VESSELS } from './vessels';
import { blocksOf } from '../family';
import { withTableProperties } from '../block-table';

export const BLOCKS = withTableProperties(
  blocksOf(CIRCUITS, SWITCHES, MACHINES, STATIONS, VESSELS, LIGHTING, TECHNICAL),
);
