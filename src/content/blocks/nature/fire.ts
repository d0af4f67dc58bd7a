import type { BlockDefinition, Properties } from '../../../engine/blocks/definition';
import type { Model, ModelElement } from '../../../engine/blocks/model';
import { SOFT, varyingBy, words } from './defining';
import { fourWays, level, onWall, post, skinOn, thin, WHOLE } from './parts';

const SIDES = words('north east south west');
/** Flames lick above their cell. */
const FLAME_HEIGHT = 22;

function flames(name: string, properties: Properties): Model {
  // Neighbouring sheets take different pictures, so that they do not flicker in step.
  const texture = (place: number): string => `${name}_${place & 1}`;
  const against = (side: string): ModelElement =>
    onWall(side, { texture: texture(SIDES.indexOf(side)) }, 0.25, FLAME_HEIGHT);
  const burning = [...SIDES, 'up'].filter((face) => properties[face] === 'true');
  if (burning.length === 0) {
    const leaning = fourWays({
      box: [0, 0, 8.8, 16, FLAME_HEIGHT, 8.8],
      faces: { south: { texture: texture(0), uv: WHOLE } },
      rotation: { origin: [8, 8, 8], axis: 'x', degrees: -22.5 },
    });
    return thin([...leaning, ...SIDES.map(against)], post(16, 0, 1));
  }
  const underCeiling = [0, 2].map((turnsY): ModelElement => ({
    ...level(0, 0, 16, 16, 16, { texture: texture(turnsY / 2), uv: WHOLE }),
    rotation: { origin: [8, 16, 16], axis: 'x', degrees: -22.5 },
    turnsY,
  }));
  return thin(
    burning.flatMap((face) => (face === 'up' ? underCeiling : against(face))),
    ...burning.map(skinOn),
  );
}

export const FIRES: BlockDefinition[] = [
  {
    ...SOFT,
    name: 'fire',
    model: varyingBy('north east south west up', (properties) => flames('fire', properties)),
    emission: [15, 15, 15],
    replaceable: true,
  },
  { ...SOFT, name: 'soul_fire', model: flames('soul_fire', {}), emission: [3, 8, 10], replaceable: true },
];
