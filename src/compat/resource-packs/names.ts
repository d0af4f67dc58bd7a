import { flattenedTexture } from './renames';

/** The namespace and the path of `namespace:path`. */
function split(id: string): [string, string] {
  const colon = id.indexOf(':');
  return [id.slice(0, Math.max(colon, 0)) || 'minecraft', id.slice(colon + 1)];
}

export function blockstatePath(block: string): string {
  return `assets/minecraft/blockstates/${block}.json`;
}

export function modelPath(id: string): string {
  const [namespace, path] = split(id);
  return `assets/${namespace}/models/${path}.json`;
}

/** The name of a model that lies where Minecraft keeps its own for blocks. */
export function vanillaModelName(path: string): string | undefined {
  return /^assets\/minecraft\/models\/block\/(\w+)\.json$/.exec(path)?.[1];
}

/** Minecraft's block textures go by bare names, as Sunhewn's own do. Any other keeps its namespace and folder. */
export function textureName(id: string): string {
  const [namespace, path] = split(id);
  const [, folder, name] = (namespace === 'minecraft' && /^(blocks?)\/(.+)$/.exec(path)) || [];
  if (!folder) return `${namespace}:${path}`;
  return folder === 'block' ? name : flattenedTexture(name);
}

/** The texture that a pack's file is, if it is one. */
export function nameOfPicture(path: string): string | undefined {
  const [, namespace, place] = /^assets\/([^/]+)\/textures\/(.+)\.png$/.exec(path) ?? [];
  return place && textureName(`${namespace}:${place}`);
}

/** One of the pictures that a face's texture is put together from. */
export interface Coat {
  name: string;
  /** It takes none of its face's tint. */
  isUntinted?: boolean;
  /** Its bright texels glow. */
  glows?: boolean;
}

/**
 * A worker has no pictures, so it asks for a composed texture by name: `dirt~+moss*` is untinted dirt under glowing
 * moss. No file's name has these marks.
 */
export function nameOfCoats(coats: Coat[]): string {
  return coats.map(({ name, isUntinted, glows }) => name + (isUntinted ? '~' : '') + (glows ? '*' : '')).join('+');
}

export function coatsOf(texture: string): Coat[] {
  return texture
    .split('+')
    .map((coat) => ({ name: coat.replace(/[~*]/g, ''), isUntinted: coat.includes('~'), glows: coat.includes('*') }));
}
