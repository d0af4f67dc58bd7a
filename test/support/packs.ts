import { encode } from 'fast-png';
import { strToU8 } from 'fflate';
import { bakeQuads } from '../../src/engine/blocks/bake';
import type { Model } from '../../src/engine/blocks/model';
import { parseState, STATES, valueForState } from '../../src/engine/blocks/states';
import type { Pack } from '../../src/compat/resource-packs/read-pack';
import { restyleWith } from '../../src/compat/resource-packs/restyle';
import { stackPacks } from '../../src/compat/resource-packs/stack';

export type Files = Record<string, Uint8Array | string | object>;

export function png(width: number, height: number, texelAt: (x: number, y: number) => number[]): Uint8Array {
  const texels = Array.from({ length: width * height }, (_, at) => texelAt(at % width, Math.floor(at / width)));
  return encode({ width, height, channels: texels[0].length, data: Uint8Array.from(texels.flat()) });
}

export function plainPng(texel: number[], side = 16): Uint8Array {
  return png(side, side, () => texel);
}

export function toBytes(content: Files[string]): Uint8Array {
  if (content instanceof Uint8Array) return content;
  return strToU8(typeof content === 'string' ? content : JSON.stringify(content));
}

/** Paths are under `assets/minecraft/` unless they start with `assets/`. */
export function packOf(files: Files, name = 'Test'): Pack {
  const place = (path: string) => (path.startsWith('assets/') ? path : `assets/minecraft/${path}`);
  const entries = Object.entries(files).map(([path, content]) => [place(path), toBytes(content)] as const);
  return { name, description: '', files: new Map(entries) };
}

export function stackOf(...layers: Files[]) {
  return openPacks(layers.map((files) => packOf(files)));
}

export function openPacks(packs: Pack[]) {
  const warnings: string[] = [];
  const stack = stackPacks(packs, (message) => warnings.push(message));
  const restyle = restyleWith(structuredClone(stack.models), (message) => warnings.push(message));
  const modelsOf = (text: string): readonly Model[] | null => {
    const state = STATES[parseState(text)];
    return restyle(state, valueForState(state.block.model, state));
  };
  const quadsOf = (text: string, variant = 0) => bakeQuads(modelsOf(text)?.[variant] ?? { elements: [] });
  const texturesOf = (text: string, variant = 0) => [...new Set(quadsOf(text, variant).map(({ texture }) => texture))];
  return { ...stack, stack, warnings, modelsOf, quadsOf, texturesOf };
}

/** Of seeded noise, which does not compress. */
export function noisyPng(width: number, height: number, channels = 4, seed = 1): Uint8Array {
  let state = seed;
  const data = new Uint8Array(width * height * channels).map(() => (state = Math.imul(state, 69069) + 1) >>> 24);
  return encode({ width, height, channels, data }, { zlib: { level: 0 } });
}
