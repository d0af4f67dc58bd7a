import { describe, expect, it } from 'vitest';
import { BAKED_STATES } from '../../engine/blocks/baked-states';
import { findState, STATES } from '../../engine/blocks/states';
import { findTexture, paintTexture, textureNames } from '../../engine/blocks/textures';
import { registeredBlocks } from '../../engine/blocks/state-registry';

// The art of the six common sets. `catalog.test.ts` checks the rest.
const TEXTURE_NAMES = textureNames();
for (const { name } of registeredBlocks()) findState(name);

function channel(bytes: Uint8Array, index: number): number[] {
  return [...bytes.filter((_, offset) => offset % 4 === index)];
}

const alphas = (name: string) => channel(paintTexture(name).color, 3);
const tints = (name: string) => channel(paintTexture(name).surface, 0);
const glows = (name: string) => channel(paintTexture(name).surface, 1);
const colors = (name: string) => [...new Uint32Array(paintTexture(name).color.buffer)];

function texturesInLayer(layer: string): Set<string> {
  return new Set(
    STATES.flatMap(({ block }, id) =>
      (block.layer ?? 'opaque') === layer ? BAKED_STATES[id].quads.map((quad) => quad.texture.split('#')[0]) : [],
    ),
  );
}

describe('paintTexture', () => {
  it('paints every texture that a block shows, and no other names', () => {
    const shown = ['opaque', 'cutout', 'translucent'].flatMap((layer) => [...texturesInLayer(layer)]);
    expect(TEXTURE_NAMES).toEqual(expect.arrayContaining(shown));
    expect(paintTexture('constructor')).toBeUndefined();
  });

  it('gives a fixed tint only to the texels that take one', () => {
    const { color } = findTexture('grass_block_side#ff0000');
    expect(channel(color, 1).slice(0, 16)).toEqual(Array(16).fill(0));
    expect(color.slice(512)).toEqual(paintTexture('dirt').color.slice(512));
  });

  it.each(['birch_leaves#80a755', 'spruce_leaves#619961', 'lily_pad#208030'])('keeps its own colours in %s', (name) => {
    const [plain] = name.split('#');
    expect(BAKED_STATES[findState(plain)].quads[0].texture).toBe(name);
    expect(findTexture(name).color).toEqual(paintTexture(plain).color);
  });

  it('paints the same 16×16 texels every time, in a few tones that a real surface could have', () => {
    for (const name of TEXTURE_NAMES) {
      const { color, surface } = paintTexture(name);
      const again = paintTexture(name);
      expect([again.color.join(), again.surface.join()], name).toEqual([color.join(), surface.join()]);
      expect([color.length, surface.length], name).toEqual([1024, 1024]);
      expect(new Set(colors(name)).size, name).toBeGreaterThanOrEqual(3);
      expect(new Set(colors(name)).size, name).toBeLessThanOrEqual(16);
      const outOfRange = color.filter((level, offset) => offset % 4 < 3 && (level < 20 || level > 240));
      expect(outOfRange, name).toHaveLength(0);
    }
  });

  it('uses alpha as each layer allows', () => {
    for (const name of texturesInLayer('opaque')) expect(new Set(alphas(name)), name).toEqual(new Set([255]));
    for (const name of texturesInLayer('cutout')) {
      // Some doors have no window.
      const isSolid = /_door_bottom$|^(birch|spruce|dark_oak)_(trap)?door/.test(name);
      expect(new Set(alphas(name)), name).toEqual(new Set(isSolid ? [255] : [0, 255]));
    }
    for (const name of texturesInLayer('translucent')) {
      expect(Math.min(...alphas(name)), name).toBeGreaterThan(0);
      expect(Math.max(...alphas(name)), name).toBeLessThan(255);
    }
  });

  it('leaves about a fifth of foliage open', () => {
    for (const name of TEXTURE_NAMES.filter((name) => name.endsWith('_leaves'))) {
      const openShare = alphas(name).filter((alpha) => alpha === 0).length / 256;
      expect(openShare, name).toBeGreaterThanOrEqual(0.18);
      expect(openShare, name).toBeLessThanOrEqual(0.25);
    }
  });

  it('tints only the fringe of a grass block, above plain dirt', () => {
    expect(tints('grass_block_side').slice(0, 16)).not.toContain(0);
    expect(tints('grass_block_side').slice(128)).not.toContain(255);
    expect(colors('grass_block_side').slice(128)).toEqual(colors('dirt').slice(128));
  });

  it('makes emitters glow, and nothing else', () => {
    const glowing = TEXTURE_NAMES.filter((name) => glows(name).some((glow) => glow > 0));
    expect(glowing.sort()).toEqual(['glowstone', 'lantern', 'lava_still', 'redstone_torch', 'soul_torch', 'torch']);
    expect(glows('lava_still')).not.toContain(0);
    expect(glows('torch').flatMap((glow, texel) => (glow === 255 ? [[texel % 16, texel >> 4].join()] : []))).toEqual([
      '7,6',
      '8,6',
      '7,7',
      '8,7',
    ]);
  });
});
