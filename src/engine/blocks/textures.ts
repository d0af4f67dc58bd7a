import { paintStandIn, STAND_IN_TEXTURE } from './built-in';
import type { Decoration, DecorationQuad } from './decoration';
import { mapPictures, sizeOf, type Texture, TEXTURE_SIZE } from './texture';

/** Textures by name. Each is painted only when asked for. */
export type Recipes = Record<string, () => Texture>;

/** Textures too many to list, by kind. Each is painted from the rest of its name. */
export type Painters = Record<string, (detail: string) => Texture>;

/** What a thread that draws needs of a block set, besides its blocks. */
export interface BlockArt {
  recipes?: Recipes;
  painters?: Painters;
  /** The quads that a block's own data adds to its state's. None if the decoration is not for that block. */
  decorate?(state: number, decoration: Decoration): DecorationQuad[];
}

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

const recipes = new Map([[STAND_IN_TEXTURE, paintStandIn]]);
const painters = new Map<string, Painters[string]>();
const decorators = new Set<NonNullable<BlockArt['decorate']>>();
/** Those of games' own blocks, each set with the side of its largest. */
const gameTextures = new Map<ReadonlyMap<string, Texture>, number>();
let pack: TextureSource | null = null;

export function addArt(art: BlockArt): void {
  for (const [name, recipe] of Object.entries(art.recipes ?? {})) recipes.set(name, recipe);
  for (const [kind, painter] of Object.entries(art.painters ?? {})) painters.set(kind, painter);
  if (art.decorate) decorators.add(art.decorate);
}

/** Each side must be a power of two. Returns a function that takes them away again. */
export function addGameTextures(textures: ReadonlyMap<string, Texture>): () => void {
  gameTextures.set(textures, Math.max(0, ...new Set([...textures.values()].map(sizeOf))));
  return () => gameTextures.delete(textures);
}

export function decorationQuads(state: number, decoration: Decoration): DecorationQuad[] {
  return [...decorators].flatMap((decorate) => decorate(state, decoration));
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

/** The side that every texture is drawn at. */
export function textureSize(): number {
  let size = pack?.size ?? TEXTURE_SIZE;
  for (const largest of gameTextures.values()) size = Math.max(size, largest);
  return size;
}

export function textureNames(): string[] {
  return [...recipes.keys()];
}

/** A new copy of a block set's texture, if there is one. `kind=detail` is handed to the painter of that kind. */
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
  for (const textures of gameTextures.keys()) if (textures.has(name)) return textures.get(name) as Texture;
  const [, plain, hex] = /^(.*?)(?:#([\da-f]{6}))?$/s.exec(name) ?? [];
  const texture = pack?.find(plain) ?? paintTexture(plain) ?? paintStandIn();
  return hex ? mapPictures(texture, (picture) => dyed(picture, hex)) : texture;
}
