import { CROPS } from './crops';
import { DYED } from './dyed';
import { FLOWERS } from './flowers';
import { FLUIDS } from './fluids';
import { FURNITURE } from './furniture';
import { GRASSES } from './grasses';
import { JOINERY } from './joinery';
import { LEAVES } from './leaves';
import { LIGHTS } from './lights';
import { MASONRY } from './masonry';
import { PLAYER } from './player';
import { ROCK } from './rock';
import { SOIL } from './soil';
import type { Texture } from './texture';
import { WOOD } from './wood';

const FAMILIES = [
  SOIL,
  ROCK,
  FLUIDS,
  WOOD,
  LEAVES,
  GRASSES,
  FLOWERS,
  CROPS,
  MASONRY,
  DYED,
  FURNITURE,
  JOINERY,
  LIGHTS,
  PLAYER,
];

const RECIPES = new Map(FAMILIES.flatMap((family) => Object.entries(family)));

export const TEXTURE_NAMES: readonly string[] = [...RECIPES.keys()];

/** Paints a new copy of the named texture. */
export function paintTexture(name: string): Texture {
  const recipe = RECIPES.get(name);
  if (!recipe) throw new Error(`No texture is named "${name}"`);
  return recipe();
}
