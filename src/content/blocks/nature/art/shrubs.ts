// Bamboo and chorus.
import { ramp } from '../../painting/ink';
import { scatter } from '../../painting/painters';
import { flat, over, tile } from '../../painting/tones';
import { BLANK, paint, sprig, strewn } from './drawing';
import type { Recipes } from '../../../../engine/blocks/textures';

const BAMBOO_LEAVES = `
  ..443......34...
  .4332.....3321..
  432.21...321.21.
  3....1..21....1.
  ...33.1.1.443...
  .44321...133321.
  4332.......1.221
  32..3.........1.
  ...432...33.....
  ..432.1.13321...
  .432......12221.
  .32..33.....1.21
  ...4432..43.....
  .43321..13321...
  332.......1221..
  2...........11..`;

const SPARSE_BAMBOO_LEAVES = `
  ..........34....
  .........3321...
  ...443..321.1...
  ..43321.1.......
  ..32..1.........
  ..2.............
  .........443....
  ........133321..
  ....33.....1.1..
  ...4321.........
  ..432..1........
  ..3.............
  ................
  ................`;

const BAMBOO_SHOOT =
  '...3.. ..33.. ..32.3 3.3232 3232.. .232.. ..c2.. ..cb.. .dcb.. .cbab. .dcba. .cdba. dcbbaa cbbaaa';

const CHORUS_PETALS = `
  122332233221
  234443344432
  244433334432
  3443b22b3432
  343bccccb332
  2332cddc2321
  2332cdcb2321
  343bccbba332
  3433b22a3321
  243332233321
  233322123221
  112211011110`;

const BAMBOO = '2f5217 3c661a 4b7c1c 5f9322 7cab32';
const CHORUS = '3c2340 4d2d50 5f3a60 754c75 8f688d';

export const SHRUBS: Recipes = {
  bamboo_stalk: () => {
    const canes = tile('4323 4323 4322 4323 3323 3212 cbab 1101');
    return paint(
      strewn(canes, '332 3c1 211', 13, 0, 13, 4),
      ramp('36591a 47721a 568718 669a1e 7fb030', { gloss: 110 }),
      '7f9a36 9db34c bcc96c',
    );
  },
  bamboo_large_leaves: sprig(BAMBOO_LEAVES, BAMBOO),
  bamboo_small_leaves: sprig(SPARSE_BAMBOO_LEAVES, BAMBOO),
  bamboo_singleleaf: () => paint(over(BLANK, '.443.. 43332. 3..221 .....1', 1, 1), BAMBOO),
  bamboo_stage0: sprig(BAMBOO_SHOOT, BAMBOO, '45381d 5c4b24 75612e 907b3e'),
  chorus_plant: () => paint(scatter(flat(2), ['.33. 3432 2321 .10.', '.11. 1001 .33.', '43 21'], 'dense'), CHORUS),
  chorus_flower: () =>
    paint(over(flat(1), CHORUS_PETALS, 2, 2), '543557 6c476e 876389 a385a4 c2abc2', '8a5c9c b28cc0 d6bcdc ece0e8'),
  chorus_flower_dead: () => paint(over(flat(1), CHORUS_PETALS, 2, 2), CHORUS, '35202f 472a3e 58364b 6b4659'),
};
