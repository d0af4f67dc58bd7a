import type { BlockDefinition, Properties } from '../../../engine/blocks/definition';
import type { Box, Model, ModelElement, ModelFace } from '../../../engine/blocks/model';
import { varyingBy } from './defining';
import { FROM_NORTH, post, solid } from './parts';

/** The width of each tier and the height of its top, from the ground up. */
const DRAGON_EGG_TIERS = [
  [10, 1],
  [12, 3],
  [14, 8],
  [12, 11],
  [10, 13],
  [8, 14],
  [6, 15],
  [4, 16],
];

function dragonEgg(): Model {
  const shell = { texture: 'dragon_egg' };
  const elements = DRAGON_EGG_TIERS.map(([width, top], tier) =>
    solid(post(width, tier > 0 ? DRAGON_EGG_TIERS[tier - 1][1] : 0, top), shell, shell, shell),
  );
  return { elements, shape: [post(14, 0, 16)] };
}

/** Each egg, and the top left texels of its end and of its side. */
const CLUTCH: { box: Box; end: number[]; side: number[] }[] = [
  { box: post(4, 0, 7, 7, 6), end: [0, 0], side: [1, 4] },
  { box: post(4, 0, 5, 3, 9), end: [6, 7], side: [10, 10] },
  { box: post(3, 0, 4, 12.5, 8.5), end: [5, 0], side: [8, 3] },
  { box: post(4, 0, 4, 8, 11), end: [0, 11], side: [4, 11] },
];

function turtleEggs({ eggs, hatch }: Properties): Model {
  const texture = `turtle_egg${['', '_slightly_cracked', '_very_cracked'][Number(hatch)]}`;
  const elements = CLUTCH.slice(0, Number(eggs)).map(({ box, end, side }) => {
    const width = box[3] - box[0];
    const patch = ([u, v]: number[], height: number): ModelFace => ({ texture, uv: [u, v, u + width, v + height] });
    return solid(box, patch(side, box[4]), patch(end, width), patch(end, width));
  });
  return { elements, shape: [eggs === '1' ? [3, 0, 3, 12, 7, 12] : post(14, 0, 7)] };
}

/** A box with a picture for each face, which starts at that picture's top left. */
function wrapped(prefix: string, box: Box): ModelElement {
  const [wide, tall, deep] = [0, 1, 2].map((axis) => box[axis + 3] - box[axis]);
  const face = (name: string, width: number, height: number): ModelFace => ({
    texture: `${prefix}_${name}`,
    uv: [0, 0, width, height],
  });
  return {
    box,
    faces: {
      north: face('north', wide, tall),
      south: face('south', wide, tall),
      west: face('west', deep, tall),
      east: face('east', deep, tall),
      up: face('top', wide, deep),
      down: face('bottom', wide, deep),
    },
  };
}

function snifferEgg({ hatch }: Properties): Model {
  return {
    elements: [wrapped(`sniffer_egg_${['not', 'slightly', 'very'][Number(hatch)]}_cracked`, [1, 0, 2, 15, 16, 14])],
  };
}

function driedGhast({ facing, hydration }: Properties): Model {
  const prefix = `dried_ghast_hydration_${hydration}`;
  const body = post(10, 0, 10);
  const skin: ModelFace = { texture: `${prefix}_tentacles`, uv: [1, 1.5, 2.5, 2] };
  const back: ModelFace = { ...skin, uv: [1.5, 0, 2.5, 1.5], turns: 1 };
  // Two lie out to each side, and two behind.
  const tentacles = [0, 2, 3].flatMap((turnsY) =>
    [5, 9].map((north) => ({ ...solid([0, 0, north, 3, 1, north + 2], skin, back, back), turnsY })),
  );
  return { elements: [wrapped(prefix, body), ...tentacles], shape: [body], ...FROM_NORTH[facing] };
}

export const EGGS: BlockDefinition[] = [
  { name: 'turtle_egg', model: turtleEggs, shownAs: { eggs: '3' } },
  { name: 'sniffer_egg', model: snifferEgg },
  {
    name: 'dried_ghast',
    sound: 'wool',
    model: varyingBy('facing hydration', driedGhast),
    shownAs: { facing: 'south' },
  },
  { name: 'dragon_egg', model: dragonEgg(), emission: [1, 0, 1], falls: true },
];
