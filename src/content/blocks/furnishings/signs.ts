import type { BlockDefinition, Properties } from '../../../engine/blocks/definition';
import type { Box, Model, ModelElement, ModelFace } from '../../../engine/blocks/model';
import { patch, shiftedBox, solid, tilted, turned, turnsOf, without, WOODS } from './parts';

/** A texel of a sign or a banner, in sixteenths. */
export const FINE_TEXEL = 2 / 3;

export const STANDING_BOARD: Box = [0, 14 * FINE_TEXEL, 8 - FINE_TEXEL, 16, 26 * FINE_TEXEL, 8 + FINE_TEXEL];
export const WALL_BOARD = shiftedBox(STANDING_BOARD, [0, -5, -7]);
export const HANGING_BOARD: Box = [1, 0, 7, 15, 10, 9];
const BRACKET: Box = [0, 14, 6, 16, 16, 10];

const BARKS: Record<string, string> = { bamboo: 'bamboo_block', crimson: 'crimson_stem', warped: 'warped_stem' };

/** It is 24 texels wide, so each half has a tile. */
function board(wood: string, [, low, north, , high, south]: Box): ModelElement[] {
  const tiles = [`${wood}_sign_left`, `${wood}_sign_right`];
  return tiles.map((tile, half) => {
    const element = solid([half * 8, low, north, half * 8 + 8, high, south], {
      front: patch(tile, 2, 2, 12, 12),
      back: patch(tiles[1 - half], 2, 2, 12, 12),
      side: patch(tile, half * 14, 2, 2, 12),
      top: patch(tile, 2, 0, 12, 2),
    });
    return without(element, half ? 'west' : 'east');
  });
}

function standingSign(wood: string, properties: Properties): Model {
  const [near, far] = [8 - FINE_TEXEL, 8 + FINE_TEXEL];
  const bark = BARKS[wood] ?? `${wood}_log`;
  const post = solid([near, 0, near, far, STANDING_BOARD[1], far], {
    front: patch(bark, 4, 1, 2, 14),
    top: patch(bark, 4, 1, 2, 2),
  });
  return turned(turnsOf(properties), [...board(wood, STANDING_BOARD), without(post, 'up')], [[4, 0, 4, 12, 16, 12]]);
}

export function hangingBoard(wood: string): ModelElement {
  const tile = `${wood}_hanging_sign_board`;
  return solid(HANGING_BOARD, {
    front: patch(tile, 1, 6, 14, 10),
    side: patch(tile, 1, 6, 2, 10),
    top: patch(tile, 1, 6, 14, 2),
  });
}

export function bracket(wood: string): ModelElement {
  const tile = `${wood}_hanging_sign_board`;
  return solid(BRACKET, {
    front: patch(tile, 0, 4, 16, 2),
    side: patch(tile, 6, 4, 4, 2),
    top: patch(tile, 0, 0, 16, 4),
  });
}

/** Two chains that run straight up or, if the sign is attached to a point, that meet. */
function chains(wood: string, meet: boolean): ModelElement[] {
  const links = (left: number, top: number, width: number): ModelFace => ({
    ...patch(`${wood}_hanging_sign_chains`, left, top, width, 6),
    layer: 'cutout',
  });
  if (meet) return [{ box: [2, 10, 8, 14, 16, 8], faces: { south: links(0, 8, 12) } }];
  return [3, 13].flatMap((x) =>
    [45, -45].map((degrees, plane) =>
      tilted({ box: [x - 1.5, 10, 8, x + 1.5, 16, 8], faces: { south: links(plane * 6, 0, 3) } }, 'y', degrees, [
        x,
        0,
        8,
      ]),
    ),
  );
}

function hangingSign(wood: string, properties: Properties): Model {
  const turns = turnsOf(properties);
  const shape: Box = Number.isInteger(turns) ? HANGING_BOARD : [3, 0, 3, 13, 16, 13];
  return turned(turns, [hangingBoard(wood), ...chains(wood, properties.attached === 'true')], [shape]);
}

function wallHangingSign(wood: string, properties: Properties): Model {
  const elements = [hangingBoard(wood), bracket(wood), ...chains(wood, false)];
  return turned(turnsOf(properties), elements, [HANGING_BOARD, BRACKET]);
}

// None has a `support`: Minecraft lets them rest on fences, chests and one another, which no rule here allows.
export const SIGNS = WOODS.flatMap((wood): BlockDefinition[] => [
  {
    name: `${wood}_sign`,
    model: (properties) => standingSign(wood, properties),
    collision: [],
    wallVariant: `${wood}_wall_sign`,
    shownAs: { rotation: '0' },
  },
  {
    name: `${wood}_wall_sign`,
    model: (properties) => turned(turnsOf(properties), board(wood, WALL_BOARD), [[0, 4.5, 0, 16, 12.5, 2]]),
    collision: [],
    item: `${wood}_sign`,
  },
  {
    name: `${wood}_hanging_sign`,
    model: (properties) => hangingSign(wood, properties),
    collision: [],
    wallVariant: `${wood}_wall_hanging_sign`,
    shownAs: { rotation: '0' },
  },
  {
    name: `${wood}_wall_hanging_sign`,
    model: (properties) => wallHangingSign(wood, properties),
    collision: [BRACKET],
    item: `${wood}_hanging_sign`,
  },
]);
