// Where each tile lies on Minecraft's sheets. Most cuts are read off the models, so the two cannot drift apart.
import { Face, type FaceName } from '../../../../core/faces';
import type { SheetCut, SheetCuts } from '../../painting/sheet-cuts';
import { bakeQuads } from '../../../../engine/blocks/bake';
import type { ModelElement } from '../../../../engine/blocks/model';
import { SHELF_MUSHROOM_PARTS } from '../../nature/shelf-mushroom';
import { bedLeg, mattress } from '../../village/beds';
import { BELL_PARTS } from '../../village/bell';
import { CHEST_TYPES, chestBody, chestLatch } from '../../village/chest';
import { cubicHead, dragonHead, piglinHead } from '../heads';
import { COPPER_AGES, without, WOODS } from '../parts';
import { CONDUIT_SHELL } from '../relics';
import { bracket, hangingBoard } from '../signs';
import { golemParts } from '../statues';
import { STRAW_BALES } from '../straw-bed';
import { POT_PARTS } from '../vessels';
import { SHERDS } from './pottery';
import { DYES } from '../../dyes';

type Rectangle = SheetCut['from'];
type Sheet = Pick<SheetCut, 'sheet' | 'sheetWidth'>;
type TileCut = SheetCut & { tile: string };

/** A box unfolded on a sheet: its left and top there, then its width, height and depth. */
type Net = [left: number, top: number, width: number, height: number, depth: number];

const WHOLE_TILE: Rectangle = [0, 0, 16, 16];

function entity(path: string, sheetWidth = 64): Sheet {
  return { sheet: `entity/${path}`, sheetWidth };
}

function block(name: string, sheetWidth: number): Sheet {
  return { sheet: `block/${name}`, sheetWidth };
}

function cut(sheet: Sheet, tile: string, to: Rectangle, left: number, top: number): TileCut {
  return { ...sheet, tile, to, from: [left, top, left + to[2] - to[0], top + to[3] - to[1]] };
}

/** The top and bottom lie above a strip of the four sides. */
function upright([left, top, width, height, depth]: Net): Record<FaceName, Rectangle> {
  const [front, right, strip] = [left + depth, left + depth + width, top + depth];
  const side = (from: number, span: number): Rectangle => [from, strip, from + span, strip + height];
  return {
    up: [front, top, right, strip],
    down: [right, strip, right + width, top],
    west: side(left, depth),
    south: side(front, width),
    east: side(right, depth),
    north: side(right + depth, width),
  };
}

/** Chests and bells lie on their sheets upside down and back to front. */
function inverted(net: Net): Record<FaceName, Rectangle> {
  const { up, down, west, south, east, north } = upright(net);
  const halfTurned = ([left, top, right, bottom]: Rectangle): Rectangle => [right, bottom, left, top];
  return {
    up: down,
    down: up,
    west: halfTurned(west),
    east: halfTurned(east),
    south: halfTurned(north),
    north: halfTurned(south),
  };
}

/** A cut for each face, largest first. The east face is left out, since it mirrors the west one. */
function unfold(sheet: Sheet, element: ModelElement, net: Net, layOut = upright): TileCut[] {
  const rectangles = layOut(net);
  const quads = bakeQuads({ elements: [{ box: element.box, faces: element.faces }] });
  const cuts = (['south', 'west', 'up', 'north', 'down'] as const).flatMap((name) =>
    quads
      .filter(({ face }) => face === Face[name])
      .map(({ texture, corners: [, { uv: end }, , { uv: start }] }): TileCut => {
        const to: Rectangle = [start[0] * 16, start[1] * 16, end[0] * 16, end[1] * 16];
        return { ...sheet, tile: texture, from: rectangles[name], to };
      }),
  );
  const area = ({ to }: TileCut): number => (to[2] - to[0]) * (to[3] - to[1]);
  return cuts.sort((a, b) => area(b) - area(a));
}

function chestCuts(chest: string, path: string): TileCut[] {
  const types = chest === 'ender_chest' ? ['single'] : CHEST_TYPES;
  const bodies = types.flatMap((type) => {
    const isSingle = type === 'single';
    const sheet = entity(`chest/${path}${isSingle ? '' : `_${type}`}`);
    const body = isSingle ? chestBody(chest, type) : without(chestBody(chest, type), 'west');
    const [west, , north, east, , south] = body.box;
    const slice = (low: number, high: number, hidden: FaceName, top: number): TileCut[] =>
      unfold(
        sheet,
        without({ ...body, box: [west, low, north, east, high, south] }, hidden),
        [0, top, east - west, high - low, 14],
        inverted,
      );
    return [...slice(0, 10, 'up', 19), ...slice(9, 14, 'down', 0)];
  });
  return [...bodies, ...unfold(entity(`chest/${path}`), chestLatch(chest, 'single'), [0, 0, 2, 4, 1], inverted)];
}

function bedCuts(dye: string): TileCut[] {
  const [sheet, bed] = [entity(`bed/${dye}`), `${dye}_bed`];
  return [
    ...unfold(sheet, without(mattress(bed, 'head'), 'north', 'down'), [0, 0, 16, 16, 6]),
    ...unfold(sheet, without(mattress(bed, 'foot'), 'north', 'up'), [0, 22, 16, 16, 6]),
    ...unfold(sheet, bedLeg(bed, 0, 0), [50, 0, 3, 3, 3]),
  ];
}

/** Since 26.2 each face of a bed has a block texture. A side's shows the mattress lying, with the legs below it. */
function bedFaceCuts(dye: string): TileCut[] {
  const bed = `${dye}_bed`;
  const face = (name: string): Sheet => block(`${bed}_${name}`, 16);
  const mattressSide: Rectangle = [0, 7, 16, 13];
  return [
    ...['head', 'foot'].flatMap((part, place): TileCut[] => [
      cut(face(`${part}_up`), `${bed}_${part}`, WHOLE_TILE, 0, 0),
      {
        ...face(`${part}_west`),
        tile: `${bed}_sides`,
        from: mattressSide,
        to: [place * 8, 0, place * 8 + 6, 16],
        turns: 1,
      },
    ]),
    { ...block('bed_head_north', 16), tile: `${bed}_ends`, from: mattressSide, to: [0, 0, 16, 6], turns: 2 },
    cut(face('foot_south'), `${bed}_ends`, [0, 6, 16, 12], 0, 7),
    cut(face('head_west'), `${bed}_ends`, [0, 13, 3, 16], 0, 13),
  ];
}

/** Since 26.2 a sign's sheet is a block texture too, and is laid out anew. */
function signBlockCuts(wood: string): TileCut[] {
  const [sign, hanging] = [block(`${wood}_sign`, 32), block(`${wood}_hanging_sign`, 32)];
  return [
    cut(sign, `${wood}_sign_left`, [2, 0, 16, 14], 0, 0),
    cut(sign, `${wood}_sign_left`, [0, 2, 2, 14], 24, 16),
    cut(sign, `${wood}_sign_right`, [0, 0, 16, 14], 10, 0),
    ...unfoldAt(hanging, hangingBoard(wood), 0, 14),
    cut(hanging, `${wood}_hanging_sign_board`, [0, 0, 16, 6], 0, 0),
    cut(hanging, `${wood}_hanging_sign_chains`, [0, 0, 9, 6], 22, 7),
    cut(hanging, `${wood}_hanging_sign_chains`, [0, 8, 12, 14], 20, 0),
  ];
}

/** For a box whose net is of its own size. */
function unfoldAt(sheet: Sheet, element: ModelElement, left: number, top: number): TileCut[] {
  const [west, low, north, east, high, south] = element.box;
  return unfold(sheet, element, [left, top, east - west, high - low, south - north]);
}

function strawBedCuts(): TileCut[] {
  const sheet = block('straw_bed', 64);
  return [
    ...unfoldAt(sheet, STRAW_BALES.pillow, 0, 0),
    ...unfoldAt(sheet, STRAW_BALES.head, 0, 13),
    ...unfoldAt(sheet, STRAW_BALES.foot, 0, 25),
    cut(sheet, 'straw_bed_fringe', [0, 0, 16, 3], 0, 45),
  ];
}

function shelfMushroomCuts([cap, stump]: ModelElement[], age: number): TileCut[] {
  const sheet = block(`shelf_mushroom_stage${age}`, 64);
  return [...unfoldAt(sheet, cap, 0, 0), ...unfoldAt(sheet, stump, 0, [9, 13][age])];
}

function woodCuts(wood: string): TileCut[] {
  const [sign, hanging] = [entity(`signs/${wood}`), entity(`signs/hanging/${wood}`)];
  // A shelf's texture is a block's, but of four tiles' area.
  const shelf = block(`${wood}_shelf`, 32);
  return [
    cut(sign, `${wood}_sign_left`, [2, 0, 16, 14], 2, 0),
    cut(sign, `${wood}_sign_left`, [0, 2, 2, 14], 0, 2),
    cut(sign, `${wood}_sign_right`, [0, 0, 16, 14], 12, 0),
    ...unfold(hanging, hangingBoard(wood), [0, 12, 14, 10, 2]),
    ...unfold(hanging, bracket(wood), [0, 0, 16, 2, 4]),
    cut(hanging, `${wood}_hanging_sign_chains`, [0, 0, 9, 6], 0, 6),
    cut(hanging, `${wood}_hanging_sign_chains`, [0, 8, 12, 14], 14, 6),
    cut(shelf, `${wood}_shelf_front`, WHOLE_TILE, 0, 0),
    cut(shelf, `${wood}_shelf_back`, WHOLE_TILE, 16, 0),
    ...['left', 'right', 'center', 'unconnected'].map((chain, place) =>
      cut(shelf, `${wood}_shelf_${chain}`, [0, 4, 16, 12], (place & 1) * 16, 16 + (place >> 1) * 8),
    ),
  ];
}

function shulkerCuts(box: string, path: string): TileCut[] {
  const sheet = entity(`shulker/${path}`);
  return [
    cut(sheet, `${box}_top`, WHOLE_TILE, 16, 0),
    cut(sheet, `${box}_bottom`, WHOLE_TILE, 32, 28),
    // The base, then the lid, whose corners come down over it.
    cut(sheet, `${box}_side`, [0, 8, 16, 16], 16, 44),
    cut(sheet, `${box}_side`, [0, 0, 16, 12], 16, 16),
  ];
}

function headCuts(): TileCut[] {
  const cubic = {
    skeleton_skull: 'skeleton/skeleton',
    wither_skeleton_skull: 'skeleton/wither_skeleton',
    zombie_head: 'zombie/zombie',
    creeper_head: 'creeper/creeper',
    player_head: 'player/wide/steve',
  };
  const [piglin, dragon] = [entity('piglin/piglin'), entity('enderdragon/dragon', 256)];
  const [skull, snout, tusk, , ear] = piglinHead();
  const [dragonSkull, dragonSnout, jaw, horn, nostril] = dragonHead();
  return [
    ...Object.entries(cubic).flatMap(([head, path]) => unfold(entity(path), cubicHead(head), [0, 0, 8, 8, 8])),
    ...unfold(piglin, skull, [0, 0, 10, 8, 8]),
    ...unfold(piglin, snout, [31, 1, 4, 4, 1]),
    ...unfold(piglin, tusk, [2, 0, 1, 2, 1]),
    ...unfold(piglin, ear, [39, 6, 1, 5, 4]),
    ...unfold(dragon, dragonSkull, [112, 30, 16, 16, 16]),
    ...unfold(dragon, dragonSnout, [176, 44, 12, 5, 16]),
    ...unfold(dragon, jaw, [176, 65, 12, 4, 16]),
    ...unfold(dragon, horn, [0, 0, 2, 4, 6]),
    ...unfold(dragon, nostril, [112, 0, 2, 2, 4]),
  ];
}

function copperCuts(age: string): TileCut[] {
  const suffix = age && `_${age.slice(0, -1)}`;
  const sheet = entity(`copper_golem/copper_golem${suffix}`);
  const { head, body, nose, rod, knob, arm, leg } = golemParts(`${age}copper_golem`);
  return [
    ...chestCuts(`${age}copper_chest`, `copper${suffix}`),
    ...unfold(sheet, head, [0, 0, 8, 5, 10]),
    ...unfold(sheet, body, [0, 15, 8, 6, 6]),
    ...unfold(sheet, nose, [56, 0, 2, 3, 2]),
    ...unfold(sheet, rod, [37, 8, 2, 4, 2]),
    ...unfold(sheet, knob, [37, 0, 4, 4, 4]),
    ...unfold(sheet, arm, [36, 16, 3, 10, 4]),
    ...unfold(sheet, leg, [0, 27, 4, 5, 4]),
  ];
}

function potCuts(): TileCut[] {
  const base = entity('decorated_pot/decorated_pot_base', 32);
  const sides = ['decorated_pot_side', ...SHERDS.map((sherd) => `${sherd}_pottery_pattern`)];
  return [
    ...sides.map((tile) => cut(entity(`decorated_pot/${tile}`, 16), tile, [1, 0, 15, 16], 1, 0)),
    cut(base, 'decorated_pot_top', [1, 1, 15, 15], 0, 13),
    ...unfold(base, POT_PARTS[1], [0, 0, 8, 3, 8]),
    ...unfold(base, POT_PARTS[2], [0, 5, 6, 1, 6]),
  ];
}

function ornamentCuts(): TileCut[] {
  const [bell, book] = [entity('bell/bell_body', 32), entity('enchantment/enchanting_table_book')];
  return [
    ...unfold(bell, BELL_PARTS[0], [0, 0, 6, 7, 6], inverted),
    ...unfold(bell, BELL_PARTS[1], [0, 13, 8, 2, 8], inverted),
    ...unfold(entity('conduit/base', 32), CONDUIT_SHELL, [0, 0, 6, 6, 6]),
    cut(book, 'open_book', [0, 0, 6, 10], 16, 0),
    cut(book, 'open_book', [7, 0, 12, 8], 1, 11),
  ];
}

/** Faces that show part of another's texels need no cut of their own. */
function byTile(cuts: TileCut[]): SheetCuts {
  const tiles: SheetCuts = {};
  for (const { tile, ...next } of cuts) {
    const known = (tiles[tile] ??= []);
    const holdsNext = ({ sheet, to }: SheetCut): boolean =>
      sheet === next.sheet && to.every((edge, side) => (side < 2 ? edge <= next.to[side] : edge >= next.to[side]));
    if (!known.some(holdsNext)) known.push(next);
  }
  return tiles;
}

export const SHEET_CUTS = byTile([
  ...chestCuts('chest', 'normal'),
  ...chestCuts('trapped_chest', 'trapped'),
  ...chestCuts('ender_chest', 'ender'),
  ...COPPER_AGES.flatMap(copperCuts),
  ...DYES.flatMap(bedCuts),
  ...DYES.flatMap(bedFaceCuts),
  ...WOODS.flatMap(signBlockCuts),
  ...strawBedCuts(),
  ...SHELF_MUSHROOM_PARTS.flatMap(shelfMushroomCuts),
  ...WOODS.flatMap(woodCuts),
  ...shulkerCuts('shulker_box', 'shulker'),
  ...DYES.flatMap((dye) => shulkerCuts(`${dye}_shulker_box`, `shulker_${dye}`)),
  ...headCuts(),
  ...potCuts(),
  ...ornamentCuts(),
]);
