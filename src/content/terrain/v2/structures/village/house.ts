// Houses with pitched roofs: timber-framed, or built of logs.
import type { Random } from '../../../../../core/random';
import { AIR } from '../../../../../engine/blocks/states';
import { UNSET } from '../drawing/blueprint';
import { board, corbel, HANGING_LANTERN, leaves, oneOf, slab, stairs, wall } from '../drawing/blocks';
import type { Facade, Frame } from '../drawing/frame';
import { door } from '../drawing/shapes';
import { furnish } from './furniture';
import { FLOWERS } from './greenery';
import type { Building } from './lots';
import { drawRoof, hollowRoof, type Roof, roofHeight } from './roof';
import type { Materials } from './styles';

const STOREY = 4;

/** One range of a house under one roof. Its frame is at its middle, with the ridge along x. */
interface Hall {
  frame: Frame;
  length: number;
  /** From the middle to the side walls, for each storey. An upper one may jut out. */
  spans: number[];
  roof: Roof;
}

function hallOf(frame: Frame, length: number, spans: number[], isSteep: boolean): Hall {
  return { frame, length, spans, roof: { length, span: Math.max(...spans), isSteep } };
}

function eavesOf({ frame, spans }: Hall): Frame {
  return frame.at(0, spans.length * STOREY - 1, 0);
}

function wallsOf({ frame, length, spans }: Hall, storey: number): Facade[] {
  return frame.facades(-length, -spans[storey], length, spans[storey], storey * STOREY);
}

/** Where the posts stand along a wall. */
function postsOf(last: number): number[] {
  return { 6: [0, 6], 8: [0, 4, 8], 10: [0, 3, 7, 10], 12: [0, 4, 8, 12] }[last] ?? [0, last];
}

/** The first and last cell of each opening between them. */
function openingsOf(last: number): number[][] {
  return (
    {
      6: [
        [2, 2],
        [4, 4],
      ],
      8: [
        [2, 2],
        [6, 6],
      ],
      10: [
        [5, 5],
        [1, 2],
        [8, 9],
      ],
      12: [
        [6, 6],
        [2, 2],
        [10, 10],
      ],
    }[last] ?? [[last / 2, last / 2]]
  );
}

function raise(hall: Hall, materials: Materials): void {
  const { stone, timber, joinery, infill, isLogBuilt } = materials;
  const beam = `${timber}_log[axis=x]`;
  hall.spans.forEach((span, storey) => {
    const isStone = storey === 0 && hall.spans.length > 1;
    for (const { frame, last, side } of wallsOf(hall, storey)) {
      frame.fill(
        1,
        0,
        0,
        last - 1,
        2,
        0,
        isStone ? stone.walling : isLogBuilt ? 'stripped_spruce_log[axis=x]' : infill,
      );
      frame.fill(1, 3, 0, last - 1, 3, 0, beam);
      if (storey === 0) for (let x = 0; x <= last; x++) frame.found(x, 0, 0, stone.footing);
      else if (span > hall.spans[0]) frame.fill(0, -1, 0, last, -1, 0, beam);
      const isSide = side === 'south' || side === 'north';
      for (const x of postsOf(last)) {
        frame.post(x, 0, 0, 3, `${timber}_log`);
        if (isStone && isSide && hall.spans[1] > span) frame.set(x, 2, 1, corbel(`${joinery}_planks`, 'north'));
        else if (storey === 0 && !isLogBuilt) frame.found(x, 1, -1, stone.footing);
        if (storey === 0 && !isLogBuilt && (x === 0 || x === last)) frame.add(x, 0, 1, stairs('cobblestone', 'north'));
      }
      if (isLogBuilt && !isStone)
        for (const x of [-1, last + 1]) for (let y = isSide ? 0 : 1; y < 3; y += 2) frame.add(x, y, 0, beam);
    }
  });
  drawRoof(eavesOf(hall), hall.roof, materials.roof, materials.verge, infill);
}

function hollow(hall: Hall): void {
  const { frame, length } = hall;
  hall.spans.forEach((span, storey) =>
    frame.fill(1 - length, storey * STOREY, 1 - span, length - 1, storey * STOREY + 3, span - 1, 'air'),
  );
  hollowRoof(eavesOf(hall), hall.roof);
}

function layFloors({ frame, length, spans }: Hall, { joinery }: Materials): void {
  spans.forEach((span, storey) =>
    frame.fill(
      1 - length,
      storey * STOREY - 1,
      1 - span,
      length - 1,
      storey * STOREY - 1,
      span - 1,
      `${joinery}_planks`,
    ),
  );
}

/** Along the back wall, or a ladder where that is too short. */
function climb({ frame, length, spans }: Hall, { joinery }: Materials): void {
  const back = frame.at(1 - length, 0, 1 - spans[0]);
  if (length < 4) return back.post(0, 0, 0, STOREY - 1, 'ladder[facing=east]');
  back.fill(1, STOREY - 1, 0, STOREY - 1, STOREY - 1, 0, 'air');
  for (let step = 0; step < STOREY; step++) {
    back.post(1 + step, 0, 0, step - 1, `${joinery}_planks`);
    back.set(1 + step, step, 0, stairs(`${joinery}_planks`, 'east'));
  }
}

/** Whether a wall there has a room behind it and the open air in front. */
function isOuterWall(frame: Frame, x: number, y: number): boolean {
  return frame.has(x, y, 0) && frame.get(x, y, -1) === AIR && frame.get(x, y, 1) === UNSET;
}

function glaze(hall: Hall, materials: Materials, random: Random): void {
  const { joinery, timber } = materials;
  const [hasShutters, flower] = [random.next() < 0.45, oneOf(random, ...FLOWERS)];
  hall.spans.forEach((_, storey) => {
    for (const { frame, last } of wallsOf(hall, storey)) {
      for (const [first, end] of openingsOf(last)) {
        if (![first, end].every((x) => isOuterWall(frame, x, 1)) || frame.get(first, 0, 1) === AIR) continue;
        frame.fill(first, 1, 0, end, 2, 0, 'glass_pane');
        if (hasShutters && first === end)
          for (const x of [first - 1, end + 1])
            for (const y of [1, 2])
              if (frame.get(x, y, 1) === UNSET && (last !== 6 || x !== 3)) frame.set(x, y, 1, board(joinery, 'south'));
        if (frame.has(first, 0, 1) || frame.has(end, 0, 1)) continue;
        if (storey > 0 || frame.plan.place.isSnowy || random.next() < 0.35) {
          frame.fill(
            first,
            0,
            1,
            end,
            0,
            1,
            storey > 0 || frame.plan.place.isSnowy ? `${joinery}_trapdoor[facing=south,half=top]` : leaves('oak'),
          );
          continue;
        }
        frame.fill(first, 0, 1, end, 0, 1, 'grass_block');
        frame.fill(first, 1, 1, end, 1, 1, [flower, flower, 'poppy']);
        for (let x = first; x <= end; x++) frame.add(x, 0, 2, board(joinery, 'south'));
        for (const [x, facing] of [
          [first - 1, 'west'],
          [end + 1, 'east'],
        ] as const)
          if (frame.get(x, 0, 1) === UNSET) frame.set(x, 0, 1, board(joinery, facing));
      }
    }
  });
  const ridge = roofHeight(hall.roof, 0);
  for (const turns of [1, 3]) {
    const gable = eavesOf(hall).at(0, 0, 0, turns).at(0, 0, hall.length);
    if (!isOuterWall(gable, 0, 1)) continue;
    gable.post(0, 0, 1, ridge - 2, `${timber}_log`);
    gable.post(0, 0, 1, ridge > 4 ? 2 : 1, 'glass_pane');
    if (ridge > 5) gable.fill(-1, 3, 0, 1, 3, 0, `${timber}_log[axis=x]`);
  }
}

/** A stack against the east gable, with a hearth behind bars. */
function chimney(hall: Hall, { stone }: Materials, random: Random): void {
  const frame = hall.frame.at(hall.length, 0, 0, 3);
  const top = hall.spans.length * STOREY + roofHeight(hall.roof, 0);
  const material = oneOf(random, 'bricks', 'cobblestone', 'stone_bricks');
  for (const x of [-1, 0, 1]) {
    frame.post(x, 1, 0, x === 0 ? top : 2, material);
    frame.post(x, 0, 0, 2, material);
    frame.found(x, 1, 0, stone.footing);
    if (x !== 0) frame.set(x, 3, 1, stairs(material, x > 0 ? 'west' : 'east'));
  }
  frame.set(0, top + 1, 1, wall(material));
  frame.set(0, -1, 0, 'shroomlight');
  frame.set(0, 0, 0, 'iron_bars');
}

function dormer({ roof }: Hall, eaves: Frame, materials: Materials): void {
  const frame = eaves.at(0, 0, roof.span);
  frame.fill(-1, 1, -2, 1, 2, 0, materials.infill);
  for (const x of [-1, 1]) frame.post(x, 0, 1, 2, `${materials.timber}_log`);
  frame.post(0, 0, 1, 2, 'glass_pane');
  frame.fill(0, 1, -2, 0, 2, -1, 'air');
  for (let z = 1 - roof.span; z <= 1; z++) {
    const material = z === 1 ? materials.verge : materials.roof;
    for (const [x, facing] of [
      [-1, 'east'],
      [1, 'west'],
    ] as const)
      frame.add(x, 3, z, stairs(material, facing));
    frame.set(0, 3, z, z === 1 ? slab(material, 'top') : material);
    frame.add(0, 4, z, slab(material));
  }
}

/** The door, under a hood or a porch. Its frame is in the wall. */
function entrance(frame: Frame, { joinery, verge, stone }: Materials, hasPorch: boolean): void {
  door(frame, 0, 0, joinery);
  frame.fill(0, -1, 0, 0, -1, 1, stone.footing);
  frame.fill(-1, 0, 1, 1, 1, 1, 'air');
  frame.fill(0, 0, 2, 0, 1, 2, 'air');
  for (const x of [-1, 0, 1]) frame.add(x, 3, 1, slab(verge));
  if (hasPorch) {
    frame.fill(-1, -1, 1, 1, -1, 2, `${joinery}_planks`);
    for (const [x, facing] of [
      [-1, 'east'],
      [1, 'west'],
    ] as const) {
      frame.post(x, 2, 0, 2, `${joinery}_fence`);
      frame.set(x, 3, 2, stairs(verge, facing));
    }
    frame.set(0, 3, 2, verge);
    frame.add(0, 4, 2, slab(verge));
    frame.set(0, 2, 2, HANGING_LANTERN);
  } else frame.set(1, 2, 1, HANGING_LANTERN);
}

/** `size` is from 0 for a cottage to 1 for an inn. */
export function house(materials: Materials, size: number, random: Random): Building {
  const isTall = random.next() < 0.15 + 0.8 * size;
  const length = 3 + Math.min(Math.floor(random.between(0, 2.2) + 2 * size), 3);
  const span = length > 3 || random.next() < 0.4 ? 3 : 2;
  const spans = isTall ? [span, span + Number(random.next() < 0.7)] : [span];
  const wide = Math.max(...spans);
  const isSteep = materials.isSteep && wide < 4;
  const isGableFront = length < 6 && random.next() < 0.4;
  const hasWing = !isGableFront && length > 4 && random.next() < 0.8;
  const [half, halfDepth] = isGableFront ? [wide, length] : [length, wide];
  const setBack = halfDepth + (hasWing ? 4 : 2);
  const isMirrored = random.next() < 0.5;
  const middleOf = (lot: Frame): Frame => lot.at(0, 0, -setBack, 0, isMirrored);
  const mainOf = (lot: Frame): Hall =>
    hallOf(middleOf(lot).at(0, 0, 0, Number(isGableFront) * 3), length, spans, isSteep);
  function doorwayOf(lot: Frame): Frame {
    const front = wallsOf(mainOf(lot), 0)[isGableFront ? 3 : 0];
    return front.frame.at(
      hasWing ? length - 3 + Number(length === 5) - Number(length === 6) : openingsOf(front.last)[0][0],
      0,
      0,
    );
  }
  return {
    half: half + 2,
    depth: setBack + halfDepth + 2,
    doorway: doorwayOf,
    draw(lot, random) {
      const main = mainOf(lot);
      const halls = [main];
      if (hasWing) {
        // It runs from the main ridge to three blocks past the wall.
        const reach = Math.ceil((wide + 3) / 2);
        halls.unshift(
          hallOf(
            middleOf(lot).at(length - 2, 0, wide + 3 - reach, 1),
            reach,
            spans.map(() => 2),
            isSteep || (wide > 3 && materials.isSteep),
          ),
        );
      }
      for (const hall of halls) raise(hall, materials);
      for (const hall of halls) hollow(hall);
      for (const hall of halls) layFloors(hall, materials);
      if (isTall) climb(main, materials);
      if (!isGableFront && span > 2 && (!hasWing || length > 5))
        for (const x of hasWing ? [-2] : length > 4 ? [-2, 2] : [0]) dormer(main, eavesOf(main).at(x, 0, 0), materials);
      // A wing, or the street, takes the east end.
      chimney(hasWing || isGableFront ? { ...main, frame: main.frame.at(0, 0, 0, 2) } : main, materials, random);

      entrance(doorwayOf(lot), materials, (!isTall || isGableFront) && random.next() < 0.6);
      for (const hall of halls) glaze(hall, materials, random);
      spans.forEach((each, storey) =>
        furnish(main.frame.at(0, storey * STOREY, 0), length, each, materials, storey === spans.length - 1, random),
      );
    },
  };
}
