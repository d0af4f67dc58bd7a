// What time does to a building.
import { AIR, findState, STATES, withProperties } from '../../../../../engine/blocks/states';
import { isFullCube } from '../../../../../engine/rules/solidity';
import { turned } from '../siting/place';
import { leaves, slab } from './blocks';
import { type Blueprint, UNSET } from './blueprint';
import { dropLoose } from './finish';
import { COMPASS, Frame } from './frame';
import { lumps } from './geometry';
import { isArid, type Masonry } from './masonry';

const MOSSY: Record<string, string> = {
  stone_bricks: 'mossy_stone_bricks',
  cracked_stone_bricks: 'mossy_cobblestone',
  cobblestone: 'mossy_cobblestone',
  andesite: 'mossy_cobblestone',
  stone_brick_stairs: 'mossy_stone_brick_stairs',
  stone_brick_slab: 'mossy_stone_brick_slab',
};

/** Hangs vines in patches on the outer walls, up to a height. */
export function creep(plan: Blueprint, top: number): void {
  const { place } = plan;
  if (isArid(place) || place.isSnowy) return;
  const bare = place.biome === 'jungle' ? 0.52 : 0.64;
  plan.forEach(({ x, z, ground }, y, state) => {
    if (y > top || y <= ground || !isFullCube(state) || lumps(place.seed + 1, 4, x, y / 3, z) < bare) return;
    COMPASS.forEach((_, turns) => {
      const [east, south] = turned(0, 1, turns);
      const pillar = plan.pillar(x + east, z + south);
      if (pillar.at(y) === UNSET && y > Math.max(pillar.ground, pillar.waterY))
        pillar.set(y, findState('vine', { [COMPASS[turns ^ 2]]: 'true' }));
    });
  });
}

/**
 * Throws down all that stands above `standing(x, z)`, give or take a ragged edge, within `reach` of the origin. What falls
 * is left as rubble.
 */
export function crumble(frame: Frame, reach: number, stone: Masonry, standing: (x: number, z: number) => number): void {
  const { plan } = frame;
  const fallen: number[][] = [];
  for (let z = -reach; z <= reach; z++) {
    for (let x = -reach; x <= reach; x++) {
      const top = frame.pillar(x, z).top - frame.origin[1];
      const edge = Math.max(
        Math.round(standing(x, z) + 5 * (lumps(plan.place.seed, 3, x, 0, z) - 0.5) + frame.roll(x, 0, z) - 0.5),
        0,
      );
      if (top < edge) continue;
      if (frame.has(x, edge, z)) fallen.push([x, z]);
      const isWorn =
        isFullCube(frame.has(x, edge, z) ? frame.get(x, edge, z) : AIR) &&
        frame.has(x, edge - 1, z) &&
        frame.roll(x, 1, z) < 0.4;
      frame.post(x, z, edge, top, '');
      if (isWorn) frame.set(x, edge, z, slab(stone.trim));
    }
  }
  dropLoose(plan);
  for (const [fromX, fromZ] of fallen) {
    const [x, z] = [fromX, fromZ].map((at, axis) => at + Math.floor(frame.roll(fromX, 2, fromZ, axis) * 7) - 3);
    const y = frame.floorAt(x, z);
    // The middle line is left clear to walk.
    if (Math.abs(x) > 1 && frame.roll(x, 3, z) < 0.45 && frame.get(x, y, z) === UNSET && !frame.pillar(x, z).isWet)
      frame.set(x, y, z, frame.roll(x, 4, z) < 0.5 ? stone.footing : slab(stone.trim));
  }
}

/** Moss in patches, bushes on the ledges, and vines. */
export function overgrow(plan: Blueprint): void {
  const { place } = plan;
  if (isArid(place)) return;
  const world = new Frame(plan, [0, 0, 0], 0);
  plan.forEach((pillar, y, state) => {
    const { x, z, ground } = pillar;
    const damp = lumps(place.seed + 2, 5, x, y, z) + 0.25 * world.roll(x, y, z, 3) - (y - ground) / 60;
    const { block, properties } = STATES[state];
    if (damp > 0.55 && block.name in MOSSY) pillar.set(y, withProperties(findState(MOSSY[block.name]), properties));
    if (damp < 0.62 || place.isSnowy || y <= ground || !isFullCube(state) || pillar.at(y + 1) !== UNSET) return;
    world.set(x, y + 1, z, damp > 0.78 ? leaves('oak') : ['moss_carpet', 'moss_carpet', 'fern']);
    if (damp <= 0.78) world.set(x, y, z, 'moss_block');
  });
  creep(plan, Infinity);
}
