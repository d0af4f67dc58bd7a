import { CROPS } from '../../content/blocks/basic/art/crops';
import { DYED } from '../../content/blocks/basic/art/dyed';
import { FLOWERS } from '../../content/blocks/basic/art/flowers';
import { FLUIDS } from '../../content/blocks/basic/art/fluids';
import { FURNITURE } from '../../content/blocks/basic/art/furniture';
import { GRASSES } from '../../content/blocks/basic/art/grasses';
import type { Painters, Recipes } from '../../content/blocks/painting/ink';
import { JOINERY } from '../../content/blocks/basic/art/joinery';
import { LEAVES } from '../../content/blocks/basic/art/leaves';
import { LIGHTS } from '../../content/blocks/basic/art/lights';
import { MASONRY } from '../../content/blocks/basic/art/masonry';
import { PLAYER } from '../../content/blocks/basic/art/player';
import { ROCK } from '../../content/blocks/basic/art/rock';
import { SOIL } from '../../content/blocks/basic/art/soil';
import { STAND_IN } from '../../content/blocks/basic/art/stand-in';
import { mapPictures, type Texture, TEXTURE_SIZE } from './texture';
import { WOOD } from '../../content/blocks/basic/art/wood';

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
  STAND_IN,
];

/** LabPBR maps of a texture's first frame: RGBA, square, and of that texture's size. */
export interface TextureMaps {
  normal: Uint8Array | null;
  specular: Uint8Array | null;
}

/** A resource pack's textures, which are asked for first. */
export interface TextureSource {
  /** The side of its largest. */
  size: number;
  find(name: string): Texture | null;
  /** Whether it has any LabPBR maps. */
  hasMaps: boolean;
  findMaps(name: string): TextureMaps;
}

const recipes = new Map(FAMILIES.flatMap((family) => Object.entries(family)));
const painters = new Map<string, Painters[string]>();
let pack: TextureSource | null = null;

export function addArt(moreRecipes: Recipes, morePainters: Painters = {}): void {
  for (const [name, recipe] of Object.entries(moreRecipes)) recipes.set(name, recipe);
  for (const [kind, painter] of Object.entries(morePainters)) painters.set(kind, painter);
}

export function useTextures(source: TextureSource | null): void {
  pack = source;
}

/** The resource packs' textures, if they have LabPBR maps. */
export function mapSource(): TextureSource | null {
  return pack?.hasMaps ? pack : null;
}

export function isFromPack(name: string): boolean {
  return Boolean(pack?.find(name));
}

export function textureSize(): number {
  return pack?.size ?? TEXTURE_SIZE;
}

export function textureNames(): string[] {
  return [...recipes.keys()];
}

/** A new copy of Sunhewn's own texture, if it has one. `kind=detail` is handed to the painter of that kind. */
export function paintTexture(name: string): Texture | undefined {
  const mark = name.indexOf('=');
  return mark < 0 ? recipes.get(name)?.() : painters.get(name.slice(0, mark))?.(name.slice(mark + 1));
}

function dyed({ color, surface }: Texture, hex: string): Texture {
  const dye = parseInt(hex, 16);
  return {
    color: color.map((value, at) => {
      const channel = at & 3;
      const factor = channel === 3 ? 1 : ((dye >> (16 - channel * 8)) & 255) / 255;
      return Math.round(value * (1 + ((factor - 1) * surface[at - channel]) / 255));
    }),
    surface: surface.map((value, at) => (at & 3 ? value : 0)),
  };
}

/** What a quad's texture looks like. `name#rrggbb` is `name` with that tint. */
export function findTexture(name: string): Texture {
  const [, plain, hex] = /^(.*?)(?:#([\da-f]{6}))?$/s.exec(name) ?? [];
  const texture = pack?.find(plain) ?? paintTexture(plain) ?? STAND_IN.stand_in();
  return hex ? mapPictures(texture, (picture) => dyed(picture, hex)) : texture;
}
