import { parseProperties } from '../parse-properties';
import type { BlockDefinition } from '../../../engine/blocks/definition';
import type { Box, ModelElement } from '../../../engine/blocks/model';
import { patch, solid, turnedFromNorth, without } from '../furnishings/parts';
import { DYES } from '../dyes';

const MATTRESS: Box = [0, 3, 0, 16, 9, 16];

/** Drawn standing with its head up, as Minecraft's sheet has it, and then laid on its back. */
export function mattress(bed: string, part: string): ModelElement {
  const isHead = part === 'head';
  const standing = solid([0, 0, 3, 16, 16, 9], {
    front: { texture: `${bed}_${part}` },
    back: { texture: 'oak_planks' },
    side: patch(`${bed}_sides`, isHead ? 0 : 8, 0, 6, 16),
    top: patch(`${bed}_ends`, 0, 0, 16, 6),
    bottom: patch(`${bed}_ends`, 0, 6, 16, 6),
  });
  return { ...standing, turnsX: 1 };
}

export function bedLeg(bed: string, x: number, z: number): ModelElement {
  return without(solid([x, 0, z, x + 3, 3, z + 3], { front: patch(`${bed}_ends`, 0, 13, 3, 3) }), 'up');
}

export const BEDS = DYES.map((dye): BlockDefinition => {
  const name = `${dye}_bed`;
  return {
    name,
    properties: parseProperties('facing=north|south|west|east occupied=false|true part=foot|head'),
    placement: 'away',
    sound: 'wool',
    model: (properties) => {
      const legs = [0, 13].map((x) => bedLeg(name, x, properties.part === 'head' ? 0 : 13));
      const shape = [MATTRESS, ...legs.map(({ box }) => box)];
      return turnedFromNorth(properties, [mattress(name, properties.part), ...legs], shape);
    },
  };
});
