// Blocks of magic and of map making, and those that cannot be seen.
import type { BlockDefinition, Properties } from '../../../engine/blocks/definition';
import type { Model } from '../../../engine/blocks/model';
import type { Family } from '../family';
import { cut, DARK, firelight, FRONT_SHOWN, FULL, piece, when, wrapped } from './pieces';
import { fromNorth, oriented } from './turning';
import { cube } from '../../../engine/blocks/shapes';

const UNSEEN = { model: { elements: [] }, item: null } satisfies Partial<BlockDefinition>;
const CAGE = {
  layer: 'cutout',
  joinsOwnKind: true,
  dimsSkyLight: true,
  sound: 'metal',
} satisfies Partial<BlockDefinition>;

function commandBlock(name: string): BlockDefinition {
  return {
    ...FRONT_SHOWN,
    name,
    sound: 'metal',
    model: ({ conditional, facing }) => {
      const arrows = wrapped({ texture: name + (when(conditional, '_conditional') || '_side') });
      const body = piece(FULL, { ...arrows, north: `${name}_front`, south: `${name}_back` });
      return { elements: [body], ...fromNorth(facing) };
    },
  };
}

const JIGSAW = piece(FULL, {
  ...wrapped({ texture: 'jigsaw_side' }),
  up: 'jigsaw_lock',
  north: 'jigsaw_top',
  south: 'jigsaw_bottom',
});

/** An ominous trial burns with soul fire. */
function trialLight({ ominous }: Properties, level: number): readonly [number, number, number] {
  return ominous === 'true' ? [Math.round(level * 0.3), Math.round(level * 0.8), level] : firelight(level);
}

function isResting({ trial_spawner_state: phase }: Properties): boolean {
  return phase === 'inactive' || phase === 'cooldown';
}

function trialSpawner(properties: Properties): Model {
  const ominous = when(properties.ominous, '_ominous');
  const side = isResting(properties) ? 'inactive' : 'active';
  const top = properties.trial_spawner_state === 'ejecting_reward' ? 'ejecting_reward' : side;
  return cube(`trial_spawner_side_${side}${ominous}`, `trial_spawner_top_${top}${ominous}`, 'trial_spawner_bottom');
}

function vault({ facing, ominous, vault_state: phase }: Properties): Model {
  const texture = (name: string): string => `vault_${name}${when(ominous, '_ominous')}`;
  const side = phase === 'inactive' ? 'off' : 'on';
  const body = piece(FULL, {
    sides: texture(`side_${side}`),
    north: texture(`front_${phase.endsWith('active') ? side : 'ejecting'}`),
    up: texture(phase === 'ejecting' ? 'top_ejecting' : 'top'),
    down: texture('bottom'),
  });
  return { elements: [body], ...fromNorth(facing) };
}

const BEACON: Model = {
  elements: [
    piece([2, 0, 2, 14, 3, 14], { all: { texture: 'obsidian', layer: 'opaque' }, down: null }),
    piece([3, 3, 3, 13, 14, 13], { all: { texture: 'beacon', layer: 'opaque' }, down: null }),
    piece(FULL, { all: 'glass' }),
  ],
  shape: [FULL],
};

const PORTAL = piece([0, 0, 6, 16, 16, 10], { north: 'nether_portal', south: 'nether_portal' });

const HEAVY_CORE = piece([4, 0, 4, 12, 8, 12], {
  sides: cut('heavy_core', 0, 8, 8, 16),
  up: cut('heavy_core', 0, 0, 8, 8),
  down: cut('heavy_core', 8, 0, 16, 8),
});

/** The violet of a portal. */
function netherLight(level: number): readonly [number, number, number] {
  return [Math.round(level * 0.75), Math.round(level * 0.35), level];
}

export const TECHNICAL: Family = {
  Lights: [{ name: 'beacon', sound: 'glass', model: BEACON, layer: 'translucent', emission: [12, 15, 15] }],
  Other: [
    { name: 'lodestone', sound: 'metal', model: cube('lodestone_side', 'lodestone_top') },
    {
      name: 'respawn_anchor',
      model: ({ charges }) =>
        cube(
          `respawn_anchor_side${charges}`,
          charges === '0' ? 'respawn_anchor_top_off' : 'respawn_anchor_top',
          'respawn_anchor_bottom',
        ),
      emission: ({ charges }) => netherLight(Math.floor((Number(charges) * 15) / 4)),
    },
    {
      name: 'nether_portal',
      sound: 'glass',
      tags: ['holds_back_fluid'],
      model: ({ axis }) => ({ elements: [PORTAL], turnsY: Number(axis === 'z'), flatLit: true }),
      layer: 'translucent',
      collision: [],
      emission: netherLight(11),
    },
    { ...CAGE, name: 'spawner', model: cube('spawner') },
    {
      ...CAGE,
      name: 'trial_spawner',
      model: trialSpawner,
      emission: (properties) =>
        isResting(properties)
          ? DARK
          : trialLight(properties, properties.trial_spawner_state === 'waiting_for_players' ? 4 : 8),
    },
    {
      ...CAGE,
      ...FRONT_SHOWN,
      name: 'vault',
      model: vault,
      emission: (properties) => trialLight(properties, properties.vault_state === 'inactive' ? 6 : 12),
    },
    { name: 'heavy_core', sound: 'metal', model: { elements: [HEAVY_CORE] } },
    ...['command_block', 'chain_command_block', 'repeating_command_block'].map(commandBlock),
    ...['structure_block', 'test_block'].map((name) => ({
      name,
      model: ({ mode }: Properties) => cube(`${name}_${mode}`),
    })),
    { name: 'test_instance_block', model: cube('test_instance_block') },
    { name: 'jigsaw', placement: 'outward', model: (properties) => ({ elements: [JIGSAW], ...oriented(properties) }) },
    { ...UNSEEN, name: 'barrier', model: { elements: [], shape: [FULL] }, layer: 'cutout', shunsJoints: true },
    { ...UNSEEN, name: 'light', replaceable: true, emission: ({ level }) => firelight(Number(level)) },
    { ...UNSEEN, name: 'moving_piston', tags: ['holds_back_fluid'] },
    ...['cave_air', 'void_air'].map((name) => ({ ...UNSEEN, name, replaceable: true, sound: null })),
    { ...UNSEEN, name: 'structure_void', replaceable: true, tags: ['void', 'holds_back_fluid'] },
  ],
};
