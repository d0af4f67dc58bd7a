import type { Vec3 } from '../../../core/coordinates';
import type { BlockDefinition } from '../../../engine/blocks/definition';
import type { Box, ModelElement } from '../../../engine/blocks/model';
import { patch, shifted, shiftedBox, solid, tilted, turned, turnsOf, without } from './parts';

const HEAD: Box = [4, 0, 4, 12, 8, 12];
const PIGLIN_HEAD: Box = [3, 0, 4, 13, 8, 12];
const ONTO_WALL: Vec3 = [0, 4, -4];

export function cubicHead(tile: string): ModelElement {
  const [front, side, back, top] = [0, 1, 2, 3].map((place) => patch(tile, (place & 1) * 8, (place >> 1) * 8, 8, 8));
  return solid(HEAD, { front, side, back, top });
}

/** The skull, the snout, two tusks and two ears. */
export function piglinHead(): ModelElement[] {
  const [face, crown] = ['piglin_head', 'piglin_head_top'];
  const skull = solid(PIGLIN_HEAD, {
    front: patch(face, 0, 0, 10, 8),
    back: patch(face, 0, 8, 10, 8),
    top: patch(crown, 0, 0, 10, 8),
    side: patch(crown, 0, 8, 8, 8),
  });
  const snout = solid([6, 0, 12, 10, 4, 13], {
    front: patch(face, 10, 0, 4, 4),
    side: patch(face, 10, 0, 1, 4),
    top: patch(face, 10, 0, 4, 1),
  });
  const tusks = [5, 10].map((x) => solid([x, 0, 12, x + 1, 2, 13], { front: patch(face, 15, 0, 1, 2) }));
  const ears = [-1, 1].map((way) => {
    const x = 8 + way * 5;
    const ear = solid([x - 0.5, 1, 6, x + 0.5, 6, 10], {
      front: patch(face, 11, 8, 1, 5),
      side: patch(face, 11, 8, 4, 5),
      top: patch(face, 11, 8, 1, 4),
    });
    return tilted(ear, 'z', way * 35, [x - way / 2, 6, 8]);
  });
  return [skull, ...[snout, ...tusks].map((part) => without(part, 'north')), ...ears];
}

/** The skull, the snout, the jaw, then a horn and a nostril on each side. A texel is three quarters of a sixteenth. */
export function dragonHead(): ModelElement[] {
  const [front, side, top] = ['front', 'side', 'top'].map((face) => patch(`dragon_head_${face}`, 0, 0, 16, 16));
  const [flanks, bridge] = ['dragon_snout', patch('dragon_snout_top', 0, 0, 12, 16)] as const;
  const snout = solid([3.5, 3, 14, 12.5, 6.75, 26], {
    front: patch(flanks, 0, 5, 12, 5),
    side: patch(flanks, 0, 0, 16, 5),
    top: bridge,
  });
  const jaw = solid([3.6, 0, 14, 12.4, 3, 26], {
    front: patch(flanks, 2, 10, 12, 4),
    side: patch(flanks, 0, 10, 16, 4),
    top: bridge,
  });
  const knobs = [4.25, 10.25].flatMap((x) => [
    solid([x, 12, 6.5, x + 1.5, 15, 11], {
      front: patch(bridge.texture, 12, 0, 2, 4),
      side: patch(bridge.texture, 12, 0, 4, 4),
    }),
    solid([x, 6.75, 21.5, x + 1.5, 8.25, 24.5], {
      front: patch(bridge.texture, 12, 6, 2, 2),
      side: patch(bridge.texture, 12, 8, 4, 2),
    }),
  ]);
  return [
    solid([2, 0, 3.5, 14, 12, 15.5], { front, side, top, back: top }),
    without(snout, 'north'),
    tilted(without(jaw, 'north'), 'x', 11, [8, 3, 14]),
    ...knobs.map((knob) => without(knob, 'down')),
  ];
}

function heads(name: string, build = (): ModelElement[] => [cubicHead(name)], shape = HEAD): BlockDefinition[] {
  const wallVariant = name.replace(/_(?=head|skull)/, '_wall_');
  // On the floor it may face any way, so its outline is square.
  const [low, high] = [shape[0], shape[3]];
  return [
    {
      name,
      // Unlike a sign, it faces north at rotation 0.
      model: (properties) => turned(turnsOf(properties) + 2, build(), [[low, 0, low, high, 8, high]]),
      wallVariant,
      shownAs: { rotation: '8' },
    },
    {
      name: wallVariant,
      model: (properties) => turned(turnsOf(properties), shifted(build(), ONTO_WALL), [shiftedBox(shape, ONTO_WALL)]),
      item: name,
    },
  ];
}

export const HEADS: BlockDefinition[] = [
  ...['skeleton_skull', 'wither_skeleton_skull', 'zombie_head', 'player_head', 'creeper_head'].flatMap((name) =>
    heads(name),
  ),
  ...heads('piglin_head', piglinHead, PIGLIN_HEAD),
  ...heads('dragon_head', dragonHead),
];
