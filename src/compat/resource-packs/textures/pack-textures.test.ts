import { describe, expect, it } from 'vitest';
import { type Files, plainPng, png, stackOf } from '../../../../test/support/packs';
import { paintTexture } from '../../../engine/blocks/textures';
import type { SheetCut } from '../../../content/blocks/painting/sheet-cuts';
import { sizeOf, type Texture } from '../../../engine/blocks/texture';
import { cutTile } from './compose';
import { decodePng, openPng } from '../../../io/png';

const [RED, BLUE] = [plainPng([255, 0, 0]), plainPng([0, 0, 255])];

function inBlocks(files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([name, content]) => [`textures/block/${name}`, content]));
}

function texelOf(texture: Texture | null | undefined, x = 0, y = 0) {
  if (!texture) throw new Error('no texture');
  const at = (y * sizeOf(texture) + x) * 4;
  return { color: [...texture.color.subarray(at, at + 4)], surface: [...texture.surface.subarray(at, at + 4)] };
}

it('shows the uppermost whole picture, and warns once of a broken one', () => {
  const lower = inBlocks({ 'stone.png': RED, 'dirt.png': RED });
  const { textures, warnings } = stackOf(lower, inBlocks({ 'stone.png': BLUE, 'dirt.png': 'GIF89a' }));
  expect(texelOf(textures.find('stone'))).toEqual({
    color: [0, 0, 255, 255],
    surface: [255, 0, expect.any(Number), 0],
  });
  expect(texelOf(textures.find('dirt')).color).toEqual([255, 0, 0, 255]);
  expect(['sand', 'constructor', 'sign=a+b'].map(textures.find)).toEqual([null, null, null]);
  expect(warnings).toEqual(['Test: assets/minecraft/textures/block/dirt.png is not a PNG picture.']);
});

it('averages a large picture down, leaving out the colour of its holes', () => {
  const checks = png(256, 256, (x, y) => ((x + y) % 2 ? [200, 0, 0, 255] : [0, 255, 0, 0]));
  const { textures } = stackOf(inBlocks({ 'stone.png': checks }));
  expect(textures.size).toBe(128);
  expect(texelOf(textures.find('stone'), 127, 127).color).toEqual([200, 0, 0, 128]);
});

it('does not let one large picture set the size of all', () => {
  const small = Object.fromEntries(Array.from({ length: 120 }, (_, index) => [`a${index}.png`, RED]));
  expect(stackOf(inBlocks({ ...small, 'stone.png': plainPng([9], 64) })).textures.size).toBe(16);
});

it.each([
  ['block/grass', 'short_grass'],
  ['block/grass_path_top', 'dirt_path_top'],
  ['blocks/log_big_oak_top', 'dark_oak_log_top'],
  ['blocks/glass_pane_top_silver', 'light_gray_stained_glass_pane_top'],
  ['blocks/stonebrick', 'stone_bricks'],
])('knows %s as %s', (old, today) => {
  expect(texelOf(stackOf({ [`textures/${old}.png`]: RED }).textures.find(today)).color).toEqual([255, 0, 0, 255]);
});

describe('an animation', () => {
  const strip = png(16, 48, (_, y) => [y >> 4]);
  const play = (files: Files) => {
    const { textures, warnings } = stackOf(inBlocks({ 'stone.png': strip, ...files }));
    const texture = textures.find('stone');
    const frames = texture?.animation?.frames.map(({ picture, ticks }) => [picture.color[0], ticks]);
    return { frames, texture, warnings };
  };

  it('follows its list of frames and times', () => {
    const animation = { frametime: 3, interpolate: true, frames: [2, { index: 0, time: 9 }, 7, 2] };
    const { frames, texture } = play({ 'stone.png.mcmeta': { animation } });
    expect(frames?.join(' ')).toBe('2,3 0,9 2,3');
    expect(texture?.animation?.blends).toBe(true);
  });

  it('may lie in a grid', () => {
    const grid = png(32, 32, (x, y) => [(y >> 4) * 2 + (x >> 4)]);
    const { frames } = play({ 'stone.png': grid, 'stone.png.mcmeta': { animation: { width: 16, height: 16 } } });
    expect(frames?.join(' ')).toBe('0,1 1,1 2,1 3,1');
  });

  it.each([
    [{}, 0],
    [{ 'stone.png.mcmeta': { animation: { frametime: 0 } } }, 1],
  ])('shows its first frame without usable times', (files, warningCount) => {
    const { frames, texture, warnings } = play(files);
    expect([frames, texelOf(texture, 15, 15).color[0], warnings.length]).toEqual([undefined, 0, warningCount]);
  });
});

describe('a surface', () => {
  it('takes a tint only on a grass side’s fringe', () => {
    const fringe = png(16, 16, (_, y) => [99, y < 4 ? 255 : 0]);
    const side = stackOf(
      inBlocks({ 'grass_block_side.png': RED, 'grass_block_side_overlay.png': fringe }),
    ).textures.find('grass_block_side');
    expect([texelOf(side).color[0], texelOf(side).surface[0]]).toEqual([99, 255]);
    expect([texelOf(side, 0, 9).color[0], texelOf(side, 0, 9).surface[0]]).toEqual([255, 0]);
  });

  it('glows on its bright texels if Sunhewn’s own glows, or if it is asked to', () => {
    const lit = png(16, 16, (_, y) => (y < 2 ? [255, 200, 0] : [70, 50, 30]));
    const { textures } = stackOf(inBlocks({ 'torch.png': lit, 'lamp.png': lit }));
    const glows = (name: string) => [0, 9].map((y) => texelOf(textures.find(name), 0, y).surface[1]);
    expect(['torch', 'lamp', 'lamp*'].map(glows).join(' ')).toBe('255,0 0,0 255,0');
  });

  it('follows LabPBR maps, but not those of a lower pack', () => {
    const mapped = inBlocks({ 'stone.png': RED, 'stone_s.png': plainPng([200, 231, 0, 127], 32), 'stone_n.png': BLUE });
    const { textures } = stackOf(mapped);
    expect(texelOf(textures.find('stone')).surface).toEqual([255, 128, 200, 255]);
    expect(textures.findMaps('stone#ff0000').normal).toEqual(
      textures.find('stone')?.color.map((_, at) => (at & 2 ? 255 : 0)),
    );
    expect(stackOf(mapped, inBlocks({ 'stone.png': BLUE })).textures.findMaps('stone')).toEqual({
      normal: null,
      specular: null,
    });
  });

  it('makes blue water grey and clear, for the biome to colour', () => {
    const { color, surface } = texelOf(stackOf(inBlocks({ 'water_still.png': BLUE })).textures.find('water_still'));
    expect(color).toEqual([color[2], color[2], color[2], 180]);
    expect(surface).toEqual(texelOf(paintTexture('water_still')).surface);
  });
});

it('cuts a tile from a sheet, mirrored and then turned', () => {
  const sheet = decodePng(openPng(png(32, 32, (x, y) => [x, y, 0])));
  const own = { color: new Uint8Array(1024).fill(255), surface: new Uint8Array(1024) };
  const cut: SheetCut = { sheet: 'a', sheetWidth: 16, from: [6, 1, 2, 3], to: [8, 4, 10, 8], turns: 1 };
  const tile = cutTile(own, [cut], 32, () => sheet);
  const corners = [
    [16, 8],
    [19, 8],
    [19, 15],
    [15, 8],
  ].map(([x, y]) => texelOf(tile, x, y).color.slice(0, 2));
  expect(corners.join(' ')).toBe('11,5 11,2 4,2 255,255');
  // Were some of it to take a tint, a shader pack would show it as green as grass.
  expect(texelOf(tile, 16, 8).surface[0]).toBe(0);
  expect(cutTile(own, [cut], 32, () => null)).toBeNull();
});
