import { COLOURS } from './colours';
import { METALS } from './metals';
import { STONES } from './stones';
import { TERRAIN } from './terrain';
import { WOODS } from './woods';
import { blocksOf } from '../family';
import { withTableProperties } from '../block-table';

export const BLOCKS = withTableProperties(blocksOf(TERRAIN, WOODS, STONES, METALS, COLOURS));
