// How a structure looks on the map.
import { memoize } from '../../../../../core/memoize';
import { FAR_KIND, FarKind } from '../../../../../engine/blocks/far-look';
import { AIR, STATES } from '../../../../../engine/blocks/states';
import type { Roofs } from '../../../common/map';
import type { Terrain } from '../../../common/terrain';
import { drawBlueprint } from '../builder';
import type { Place } from '../siting/place';
import type { Pillar } from './blueprint';

/** A worker has no textures, so each material's colour is given. The first that matches a block's name counts. */
const MATERIALS: [RegExp, number][] = [
  [/^water/, 0x3f86b0],
  [/^(wheat|hay)/, 0xcfae4c],
  [/^(carrots|potatoes|beetroots|moss_|melon)/, 0x6c9a38],
  [/^cherry_leaves/, 0xeaa9c4],
  [/leaves/, 0x3f7033],
  [/^dirt_path/, 0xb39a66],
  [/^farmland|dirt|podzol/, 0x6b4a2c],
  [/snow|quartz|calcite|^white_(wool|carpet)/, 0xeceef0],
  [/^(brick|red_)/, 0xa8503c],
  [/^(orange_|pumpkin|terracotta|acacia)/, 0xb56a38],
  [/^yellow_/, 0xd5ab3c],
  [/^(blue|light_blue|cyan|purple)_/, 0x4a6a9c],
  [/^(green|lime)_/, 0x5a7630],
  [/granite/, 0x9c6c58],
  [/deepslate|blackstone/, 0x494a52],
  [/sand|birch|white_terracotta/, 0xe6d7a8],
  [/mud/, 0x8e6c50],
  [/dark_oak/, 0x583d25],
  [/spruce|barrel|chest|composter/, 0x765735],
  [/oak|jungle/, 0xa68450],
  [/stone|andesite|tuff|gravel/, 0x8b8b8c],
];

/** Undefined for what is too thin to show, such as a fence, or leaves the ground its own colour, such as grass. */
const colourOf = memoize((state: number): number | undefined => {
  const { name } = STATES[state].block;
  const isCrop = /^(wheat|carrots|potatoes|beetroots)$/.test(name);
  if (FAR_KIND[state] === FarKind.nothing && !isCrop) return undefined;
  return MATERIALS.find(([pattern]) => pattern.test(name))?.[1];
});

function roofOf(pillar: Pillar): ReturnType<Roofs['at']> {
  for (let y = pillar.top; y >= Math.max(pillar.bottom, pillar.ground); y--) {
    const state = pillar.at(y);
    const colour = state > AIR ? colourOf(state) : undefined;
    if (colour !== undefined) return { y, colour };
  }
  return undefined;
}

export function roofsOf(terrain: Terrain, place: Place): Roofs {
  const plan = drawBlueprint(terrain, place);
  return {
    x: place.x,
    z: place.z,
    radius: place.radius,
    at(x, z) {
      const pillar = plan.find(x, z);
      return pillar && roofOf(pillar);
    },
  };
}
