import { BRASS, type DoorDesign, doorRecipes, WROUGHT_IRON } from '../../joinery/art/doors';
import { METAL, ramp } from '../../painting/ink';
import { MORE_TIMBERS } from './timber';
import type { Recipes } from '../../../../engine/blocks/textures';

/** A fanlight over a lattice. */
const JUNGLE: DoorDesign = {
  upper: `
    ...0000...
    .00944900.
    0999449994
    0949449494
    0994444994
    4444444444
    1111111111
    0994994994
    0994994994
    .444444444`,
  lower: '4321123443 3211441233 2114334112 1143223411 1432112341',
  hatch: `
    ...0000...
    .00944900.
    0999449994
    0999449994
    4444444444
    2222332222
    0999439994
    0999439994
    .49943994.
    ...4444...`,
};

/** Open slats. */
const ACACIA: DoorDesign = {
  upper: '9943994399',
  lower: '9943994399 9943994399 9943994399 9943994399 4444444444 2232223222',
  hatch: '9943994399',
};

/** Carved with roots that cross. */
const MANGROVE: DoorDesign = {
  upper: `
    1110000111
    1004444001
    0443113440
    0431441340
    0314334130
    0314334130
    0431441340
    0443113440
    1004334001
    1110430111`,
  lower: '1104304301 1043004430 0430410430 4301431043 3014304104',
  hatch: `
    3330000333
    3004444003
    3044994403
    0449999440
    0499999940
    0499999940
    0449999440
    3044994403
    3004444003
    3330000333`,
};

/** A pointed arch, blind. */
const PALE_OAK: DoorDesign = {
  upper: `
    3333003333
    3330440333
    3304224033
    3042112403
    0421331240
    0413333140
    0413333140
    0413333140
    0413333140
    0444444440`,
  lower: '0000000003 0444444413 0433333313 0411111113 3333333333',
  hatch: '00003 04413 04313 01113 33333',
};

/** A lozenge of four lights, over boards laid in chevrons. */
const POPLAR: DoorDesign = {
  upper: `
    ....00....
    ...0440...
    ..094490..
    .09944990.
    0444444440
    1222332221
    .49943994.
    ..494394..
    ...4434...
    ....44....`,
  lower: '4321001234 1432112341 0143223410 1014334101 2101441012',
};

/** Canes, lashed together. */
const BAMBOO: DoorDesign = {
  upper:
    '9949949949 9939939939 4444444444 9929929929 9939939939 4444444444 2222222222 4314314314 4214214214 cbccbccbcc',
  lower: '431 421 421 cbc 110 431 421 321 441 110',
  hatch:
    '4314994314 4214994214 cbcc44cbcc 9943993499 9943993499 4444444444 9932992399 cbcc33cbcc 4314994314 4214994214',
};

/** Ribbed, like a stem. */
const CRIMSON: DoorDesign = {
  upper: '4310AB4310 310ABBA431 10ABCCBA43 310ABBA431 4310AB4310',
  lower: '4310 4310 3210 AB10 4310',
  hatch: '4444444444 1111111111 3999BB9993 3999AA9993',
};

/** Overgrown with curling vines. */
const WARPED: DoorDesign = {
  upper: `
    11BCC11111
    1B111B1BC1
    1B1C1BB11B
    11BA1B111B
    11111B1CA1
    1CB11A1111
    B11B1B11C1
    B1A1BB1B1B
    1B111BB11A
    11111A1111`,
  lower: '1111BA1111 1CB1B11111 B11BA11BC1 1A11B1B11B 1111BA11A1',
  hatch: '9944399443 9439994399 4399943999 4439944399 9443994439',
};

/** Four lights over riveted plates. */
const IRON: DoorDesign = {
  upper:
    '9999439999 9999439999 9999439999 4444444444 2222332222 9999439999 9999439999 9999439999 4444444444 3333333333',
  lower: '1111111114 1433333424 1333333324 1422222424 4444444444',
  hatch:
    '1111331111 1999431999 1999431999 1999431999 4444444444 3333333333 1111331111 1999431999 1999431999 1999431999',
};

export const DOORS: Recipes = {
  ...doorRecipes('jungle', JUNGLE, MORE_TIMBERS.jungle, WROUGHT_IRON),
  ...doorRecipes('acacia', ACACIA, MORE_TIMBERS.acacia, WROUGHT_IRON),
  ...doorRecipes('mangrove', MANGROVE, MORE_TIMBERS.mangrove, BRASS),
  ...doorRecipes('pale_oak', PALE_OAK, MORE_TIMBERS.pale_oak, WROUGHT_IRON),
  ...doorRecipes('poplar', { ...POPLAR, hatch: POPLAR.upper }, MORE_TIMBERS.poplar, BRASS),
  ...doorRecipes('bamboo', BAMBOO, MORE_TIMBERS.bamboo, ramp('5c4a24 77602e 93793a ad934a')),
  ...doorRecipes('crimson', CRIMSON, MORE_TIMBERS.crimson, WROUGHT_IRON, ramp('7a2232 9c2a34 c03c3a')),
  ...doorRecipes('warped', WARPED, MORE_TIMBERS.warped, WROUGHT_IRON, ramp('23877c 2ba592 4cc6a8')),
  ...doorRecipes('iron', IRON, ramp('8a8e97 a5a9b0 bbbec3 cbcdd0 dfe0e0', METAL), WROUGHT_IRON),
};
