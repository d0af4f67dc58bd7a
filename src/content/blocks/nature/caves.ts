// Spikes of sulfur, and sculk.
import { spike } from '../caves/rock';
import type { BlockDefinition, Properties } from '../../../engine/blocks/definition';
import type { Model, ModelElement, ModelFace } from '../../../engine/blocks/model';
import { varyingBy } from './defining';
import { crossed, fourWays, FROM_NORTH, post, solid, withFace } from './parts';
import { cube } from '../../../engine/blocks/shapes';

const LOWER_HALF = post(16, 0, 8);

function sensor(phase: string, top: string): ModelElement[] {
  const texture = `sculk_sensor_tendril_${phase === 'inactive' ? 'inactive' : 'active'}`;
  const [tendril] = crossed(post(8, 8, 16, 3, 3), { texture, uv: [12, 8, 4, 16], layer: 'cutout' });
  return [
    solid(LOWER_HALF, { texture: 'sculk_sensor_side' }, { texture: top }, { texture: 'sculk_sensor_bottom' }),
    ...fourWays(tendril),
  ];
}

function calibratedSensor({ facing, sculk_sensor_phase: phase }: Properties): Model {
  const [base, ...tendrils] = sensor(phase, 'calibrated_sculk_sensor_top');
  const crystal = crossed(post(20, 8, 20), {
    texture: 'calibrated_sculk_sensor_amethyst',
    uv: [0, 4, 16, 16],
    layer: 'cutout',
  });
  return {
    elements: [withFace(base, 'south', { texture: 'calibrated_sculk_sensor_input_side' }), ...tendrils, ...crystal],
    shape: [LOWER_HALF],
    ...FROM_NORTH[facing],
  };
}

function shrieker({ can_summon: canSummon }: Properties): Model {
  const face = (part: string, layer?: 'cutout'): ModelFace => ({ texture: `sculk_shrieker_${part}`, layer });
  return {
    elements: [
      solid(
        LOWER_HALF,
        face('side'),
        face(canSummon === 'true' ? 'can_summon_inner_top' : 'inner_top'),
        face('bottom'),
      ),
      solid(post(14, 8, 15), face('side', 'cutout'), face('top', 'cutout')),
    ],
    shape: [LOWER_HALF],
  };
}

const SENSING = {
  emission: [0, 1, 1],
  stopsLightByShape: true,
  sound: 'dirt',
  joinsWire: 'any',
} satisfies Partial<BlockDefinition>;

export const SENSORS: BlockDefinition[] = [
  {
    ...SENSING,
    name: 'sculk_sensor',
    model: varyingBy('sculk_sensor_phase', ({ sculk_sensor_phase: phase }) => ({
      elements: sensor(phase, 'sculk_sensor_top'),
      shape: [LOWER_HALF],
    })),
  },
  {
    ...SENSING,
    name: 'calibrated_sculk_sensor',
    placement: 'away',
    model: varyingBy('facing sculk_sensor_phase', calibratedSensor),
  },
];

export const CAVES: BlockDefinition[] = [
  spike('sulfur_spike'),
  { name: 'sculk', sound: 'dirt', model: cube('sculk') },
  {
    name: 'sculk_catalyst',
    sound: 'dirt',
    model: ({ bloom }) => {
      const suffix = bloom === 'true' ? '_bloom' : '';
      return cube(`sculk_catalyst_side${suffix}`, `sculk_catalyst_top${suffix}`, 'sculk_catalyst_bottom');
    },
    emission: [2, 5, 6],
  },
  { name: 'sculk_shrieker', sound: 'dirt', model: varyingBy('can_summon', shrieker), stopsLightByShape: true },
];
