// Textures are numbered as they are first used. The numbers are the page's, and hold for every renderer on it.

/** What nearly every GPU allows in an array texture. One that is used after that many others shows as the stand-in. */
export const MAX_LAYERS = 2048;

const names = ['stand_in'];
const layers = new Map([[names[0], 0]]);

export const LAYER_NAMES: readonly string[] = names;

export function textureLayer(name: string): number {
  if (!layers.has(name) && names.length < MAX_LAYERS) layers.set(name, names.push(name) - 1);
  return layers.get(name) ?? 0;
}
