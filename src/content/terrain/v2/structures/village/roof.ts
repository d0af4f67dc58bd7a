import { corbel, slab, stairs } from '../drawing/blocks';
import type { Block, Frame } from '../drawing/frame';

/** A pitched roof, whose ridge runs along x through the origin. Its eaves are at y = 0, a block outside the walls. */
export interface Roof {
  /** From the middle to the gable walls, and to the side walls. */
  length: number;
  span: number;
  isSteep: boolean;
}

/** The y of the roof's top block, `z` from the ridge. A steep roof flares at its eaves. */
export function roofHeight({ span, isSteep }: Roof, z: number): number {
  const inward = span + 1 - Math.abs(z);
  if (!isSteep || inward < 2) return inward;
  return 2 * inward - 1 - Number(z === 0);
}

/** The y of its lowest block there. */
function ceilingHeight(roof: Roof, z: number): number {
  return roofHeight(roof, Math.abs(z) + 1) + 1;
}

/** With its gable walls. */
export function drawRoof(frame: Frame, roof: Roof, tiles: string, verge: string, gable: Block): void {
  const { length, span } = roof;
  for (const side of [frame, frame.at(0, 0, 0, 2)]) {
    for (let z = 0; z <= span + 1; z++) {
      const [bottom, top] = [ceilingHeight(roof, z), roofHeight(roof, z)];
      for (let x = -length - 1; x <= length + 1; x++) {
        const isVerge = Math.abs(x) > length;
        const material = isVerge || z === 0 || z > span ? verge : tiles;
        side.post(x, z, bottom, top - 1, material);
        side.set(x, top, z, z === 0 ? slab(material) : stairs(material, 'north'));
        if (z === 0) side.set(x, top - 1, 0, isVerge ? verge : tiles);
        if (isVerge && z <= span) side.add(x, bottom - 1, z, corbel(verge, 'south'));
        if (Math.abs(x) === length && z <= span) side.post(x, z, 1, bottom - 1 - Number(z === 0), gable);
      }
    }
    const ridge = roofHeight(roof, 0);
    side.set(length + 1, ridge, 0, stairs(verge, 'east'));
    side.set(length + 2, ridge - 1, 0, corbel(verge, 'west'));
  }
}

/** Empties the space under it, down to y = 0. */
export function hollowRoof(frame: Frame, roof: Roof): void {
  for (let z = 1 - roof.span; z < roof.span; z++)
    frame.fill(1 - roof.length, 0, z, roof.length - 1, ceilingHeight(roof, z) - 1 - Number(z === 0), z, 'air');
}
