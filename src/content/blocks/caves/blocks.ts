import { blocksOf, sounding } from '../family';
import { leavesOf } from '../trees/blocks';
import { CREEPERS } from './creepers';
import { PLANTS } from './plants';
import { ROCK } from './rock';

export const BLOCKS = blocksOf(ROCK, {
  Wood: [leavesOf('azalea'), leavesOf('flowering_azalea')],
  Plants: sounding('grass', PLANTS, CREEPERS),
});
