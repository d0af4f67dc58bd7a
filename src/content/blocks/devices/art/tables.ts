// The benches of the map maker, the fletcher and the smith, each hung with the things of its trade.
import { colorize, type Ramp, ramp } from '../../painting/ink';
import { framed } from '../../painting/painters';
import { over, tile, type Tones } from '../../painting/tones';
import { TIMBERS } from '../../trees/art/wood';
import { layered, mirrored, rings } from './drawing';
import { DARK_WOOD, PAPER, STEEL } from './inks';
import type { Recipes } from '../../../../engine/blocks/textures';

const BOARDS = '3221 3221 3211 2221 3220 3321 3221 2210';

/** A top, two legs and a rail, round whatever is behind. */
const BENCH = `
  44444444
  33323333
  00000000
  43......
  42......
  43......
  32......
  43......
  42......
  43......
  43......
  32......
  42......
  43444344
  32222222
  21000000`;

const CHART = `
  cccbcccccbc.
  cBBBBBcbccb.
  cBDDBBBcccb.
  bBDCDBBBBcb.
  cBBCBBBDBcb.
  ccBBBBDCDBb.
  cbcBBBBCBBb.
  cccccBBBBca.
  cacaccccbca.
  bbbbabbbaa0.
  .0000000000.`;

const COMPASS = '.cb. cEab baab .bb.';
const GLOBE = '..BBB.a .BDDBBa BDCBBDa BBBBDCa .BDBBa. ..AAa.. ...a... ..baa..';
const SCROLLS = '.cb..cb. c0aac0aa .ba..ba. 44444444 00000000 ccccEccb bbbbEbba';
const CHART_INKS = ramp('2c4c84 4a78b0 4c7c38 78a44c b0382c');

const BOW = `
  ...cbbbbc...
  .cba....abc.
  ba........ab
  aBBBBBBBBBBa
  ............
  CC.......A..
  .CBbbbbbbAAA
  CC.......A..`;

const BUTT = '..CCCC.. .CDDDDC. CDCCCCDB CDCDDCDB CDCDDCDB CDCCCCDB .CDDDDB. ..BBBB..';
const FEATHER = '...CC ..CCB .CCBB .CBB. CBB.. b....';
const ARROW = '.....AA ......A ....b.. ...b... .Cb.... CBC.... .C.....';
const FLETCHER_WOOD = ramp('4e3820 6c4e2c 8a683a');
const FLETCHINGS = ramp('5c5e66 cfccc4 ecebe4 b8342c');

const SMITH_WOOD = ramp('24161a 341a1a 44211e 552a23 66352a');
const SMITH_IRON = ramp('22232a 2d2f38 393b46 464955 5a5e6c', { gloss: 130, metallic: 200 });
const IRON_TOP = 'eeeeeeee cdcccccd bbbbbbbb aaaaaaaa dc...... cb......';
const HAMMER = 'CCBBB. BBBAAB .0430. ..43.. ..43.. ..43.. ..32..';
const TONGS = 'B..B..CB B..B..BA .BA...BA .AB...BA B..A..BA B..A..43 A..A..32';

function bench(): Tones {
  return layered(tile(BOARDS), mirrored(BENCH));
}

function hung(
  base: () => Tones,
  ramps: Ramp[],
  ...things: [map: string, left: number, top: number][]
): Recipes[string] {
  return () =>
    colorize(
      things.reduce((tones, thing) => over(tones, ...thing), base()),
      ...ramps,
    );
}

function tableTop(): Tones {
  return layered(tile('33332333 23333332 22222122 33233333'), rings('42......', '13......'));
}

function smithBench(): Tones {
  return layered(bench(), mirrored(IRON_TOP));
}

const CARTOGRAPHY = [DARK_WOOD, PAPER, CHART_INKS];
const FLETCHING = [TIMBERS.birch, FLETCHER_WOOD, FLETCHINGS];
const SMITHING = [SMITH_WOOD, SMITH_IRON, STEEL];

export const TABLES: Recipes = {
  cartography_table_top: hung(tableTop, CARTOGRAPHY, [CHART, 3, 2], [COMPASS, 1, 11]),
  cartography_table_side1: hung(bench, CARTOGRAPHY, [GLOBE, 4, 4]),
  cartography_table_side2: hung(bench, CARTOGRAPHY, [SCROLLS, 4, 5]),
  cartography_table_side3: hung(bench, CARTOGRAPHY),
  fletching_table_top: hung(tableTop, FLETCHING, [FEATHER, 3, 3], [ARROW, 6, 6]),
  fletching_table_front: hung(bench, FLETCHING, [BOW, 2, 4]),
  fletching_table_side: hung(bench, FLETCHING, [BUTT, 4, 4]),
  smithing_table_top: () => colorize(over(rings('42322222', '02122222'), '..3 .3. 3.. ... .11', 6, 5), SMITH_IRON),
  smithing_table_front: hung(smithBench, SMITHING, [TONGS, 4, 5]),
  smithing_table_side: hung(smithBench, SMITHING, [HAMMER, 5, 5]),
  smithing_table_bottom: () => colorize(framed(tile(BOARDS), 3, 0), SMITH_WOOD),
};
