import { beforeAll, describe, expect, it } from 'vitest';
import { type Files, plainPng, stackOf } from '../../../test/support/packs';
import type { BakedQuad } from '../../engine/blocks/bake';
import { BAKED_STATES } from '../../engine/blocks/baked-states';
import { Tint } from '../../engine/blocks/model';
import { parseState } from '../../engine/blocks/states';
import { Face, FACE_NAMES } from '../../core/faces';
import { checkPacks } from './stack';
import { loadBlockSets } from '../../engine/blocks/block-sets';

beforeAll(() => loadBlockSets());

const cubeOf = (texture: string) => ({ parent: 'minecraft:block/cube_all', textures: { all: texture } });
const variants = (choices: object) => ({ variants: { '': choices } });

function boxOf(from: number[], to: number[], face: object = {}, more: object = {}) {
  return { from, to, faces: Object.fromEntries(FACE_NAMES.map((name) => [name, { texture: '#a', ...face }])), ...more };
}

const modelOf = (texture: string, ...elements: object[]) => ({ textures: { a: texture }, elements });
const PEG = modelOf('block/sand', boxOf([7, 0, 0], [9, 4, 6]));

/** In sixteenths. */
function boundsOf(quads: BakedQuad[]) {
  const places = (axis: number) => quads.flatMap(({ corners }) => corners.map(({ position }) => position[axis] * 16));
  return [Math.min, Math.max].flatMap((pick) => [0, 1, 2].map((axis) => Math.round(pick(...places(axis)))));
}

describe('a blockstate', () => {
  it('matches partial keys, turns its models and leaves other states to the pack beneath', () => {
    const { quadsOf, texturesOf, modelsOf } = stackOf(
      { 'blockstates/oak_stairs.json': { variants: { 'facing=west': { model: 'block/dirt' } } } },
      {
        'blockstates/oak_stairs.json': { variants: { 'facing=east': { model: 'my:peg', x: 180, y: '90' } } },
        'assets/my/models/peg.json': PEG,
      },
    );
    expect(boundsOf(quadsOf('oak_stairs[facing=east,half=top]'))).toEqual([0, 12, 7, 6, 16, 9]);
    expect(texturesOf('oak_stairs[facing=west]')).toEqual(['dirt']);
    expect(modelsOf('oak_stairs[facing=north]')).toBeNull();
  });

  it.each([
    [
      [30, 10],
      [3, 1],
    ],
    [
      [700, 299, 1],
      [11, 5, 0],
    ],
  ])('repeats models for the weights %j', (weights, counts) => {
    const choices = weights.map((weight, turns) => ({ model: 'block/dirt', y: turns * 90, weight }));
    const models = stackOf({ 'blockstates/stone.json': variants(choices) }).modelsOf('stone') ?? [];
    expect(weights.map((_, turns) => models.filter(({ elements }) => elements[0].turnsY === turns).length)).toEqual(
      counts,
    );
    expect(new Set(models).size).toBe(2);
  });

  it('puts parts together by their conditions, old values included', () => {
    const apply = { model: 'block/peg' };
    const multipart = [
      { apply: [apply, { ...apply, y: 180 }] },
      { when: { north: true }, apply },
      { when: { OR: [{ east: 'low|tall' }, { AND: [{ up: 'false' }, { west: '!none' }] }] }, apply },
    ];
    const { modelsOf } = stackOf({ 'blockstates/brick_wall.json': { multipart }, 'models/block/peg.json': PEG });
    const counts = (state: string) =>
      modelsOf(`brick_wall[${state}]`)
        ?.map(({ elements }) => elements.length)
        .join();
    expect(['', 'north=tall', 'east=low', 'west=low', 'up=false,west=low'].map(counts)).toEqual([
      '1,1',
      '2,2',
      '2,2',
      '1,1',
      '2,2',
    ]);
  });

  it('shares a model between the states that look alike', () => {
    const { modelsOf } = stackOf({ 'blockstates/oak_leaves.json': variants({ model: 'block/dirt' }) });
    expect(modelsOf('oak_leaves[distance=1]')?.[0]).toBe(modelsOf('oak_leaves[distance=2]')?.[0] ?? 'a model');
  });

  it('never restyles a fluid', () => {
    expect(stackOf({ 'blockstates/water.json': variants({ model: 'block/dirt' }) }).modelsOf('water')).toBeNull();
  });
});

describe('a model', () => {
  it('inherits shapes and variables', () => {
    const { quadsOf } = stackOf({
      'models/block/clay.json': { parent: 'block/post', textures: { wood: { sprite: 'my:block/bark' } } },
      'models/block/post.json': {
        parent: 'block/cube_column',
        textures: { side: '#wood', end: 'block/sand', wood: 'block/dirt' },
      },
      'assets/my/textures/block/bark.png': plainPng([1]),
    });
    expect([Face.up, Face.north].map((face) => quadsOf('clay')[face].texture)).toEqual(['sand', 'my:block/bark']);
  });

  it('rotates elements in either form', () => {
    const rotated = (rotation: object) =>
      boundsOf(
        stackOf({
          'models/block/clay.json': modelOf('block/sand', boxOf([0, 0, 8], [16, 4, 8], {}, { rotation })),
        }).quadsOf('clay'),
      );
    expect(rotated({ origin: [8, 8, 8], axis: 'y', angle: 45, rescale: true })).toEqual([0, 0, 0, 16, 4, 16]);
    expect(rotated({ origin: [8, 8, 8], x: 90, y: 90 })).toEqual([0, 8, 0, 4, 8, 16]);
  });

  it('folds a tinted overlay into a cube that stays on the fast path', () => {
    const full = (face: object) => boxOf([0, 0, 0], [16, 16, 16], face);
    const turf = {
      textures: { a: 'block/dirt', b: 'block/fern' },
      elements: [full({}), full({ texture: '#b', tintindex: 0 })],
    };
    const { modelsOf, quadsOf } = stackOf({ 'models/block/grass_block.json': turf });
    expect(modelsOf('grass_block')?.[0].elements).toHaveLength(1);
    expect(quadsOf('grass_block')[0]).toMatchObject({ texture: 'dirt~+fern', tint: Tint.grass, layer: undefined });
  });

  it('is alpha-tested on an opaque block only where its texture may have holes', () => {
    const layerWith = (texel: number[]) =>
      stackOf({ 'models/block/clay.json': PEG, 'textures/block/sand.png': plainPng(texel) }).quadsOf('clay')[0].layer;
    expect([layerWith([1, 2, 3]), layerWith([1, 2, 3, 0])]).toEqual([undefined, 'cutout']);
  });

  it('keeps a plant’s sway, with one face to a plane', () => {
    const cross = { parent: 'block/tinted_cross', textures: { cross: 'block/fern' } };
    const { modelsOf, quadsOf } = stackOf({ 'models/block/tall_grass_top.json': cross });
    expect(modelsOf('tall_grass[half=upper]')?.[0]).toMatchObject({ sway: 'plant', heightAboveRoot: 1, flatLit: true });
    expect(quadsOf('tall_grass[half=upper]').map(({ tint }) => tint)).toEqual([Tint.grass, Tint.grass]);
    expect(modelsOf('tall_grass[half=lower]')).toBeNull();
  });

  it('makes a new texture glow on a block that gives light', () => {
    const { texturesOf } = stackOf({
      'models/block/glowstone.json': cubeOf('block/lamp'),
      'models/block/clay.json': cubeOf('block/lamp'),
      'textures/block/lamp.png': plainPng([255]),
    });
    expect(['glowstone', 'clay'].flatMap((block) => texturesOf(block))).toEqual(['lamp*', 'lamp']);
  });
});

describe('what a pack leaves to Minecraft', () => {
  it.each([
    ['oak_stairs[facing=south,half=top,shape=outer_left]', 'oak_stairs_outer', 'outer_stairs'],
    ['oak_slab[type=top]', 'oak_slab_top', 'slab_top'],
    ['oak_fence[east=true]', 'oak_fence_side', 'fence_side'],
    ['brick_wall[west=tall,south=low]', 'brick_wall_post', 'template_wall_post'],
    ['glass_pane[north=true,west=true]', 'glass_pane_side_alt', 'template_glass_pane_side_alt'],
    ['oak_door[facing=west,open=true,hinge=right]', 'oak_door_bottom_right_open', 'door_bottom_right_open'],
    ['birch_trapdoor[facing=east,open=true,half=top]', 'birch_trapdoor_open', 'template_orientable_trapdoor_open'],
  ])('puts %s where Sunhewn does', (state, model, parent) => {
    const textures = Object.fromEntries(
      ['side', 'top', 'bottom', 'texture', 'wall', 'pane', 'edge'].map((slot) => [slot, 'block/sand']),
    );
    const { quadsOf, warnings } = stackOf({ [`models/block/${model}.json`]: { parent: `block/${parent}`, textures } });
    const quads = quadsOf(state).filter(({ texture }) => texture === 'sand');
    expect([quads.length > 0, warnings]).toEqual([true, []]);
    expect(boundsOf(quadsOf(state))).toEqual(boundsOf(BAKED_STATES[parseState(state)].quads));
  });

  it('lets a replaced parent reach the models that build on it', () => {
    const bush = { elements: [boxOf([4, 0, 4], [12, 8, 12], { texture: '#cross' })] };
    const { quadsOf, texturesOf, modelsOf } = stackOf({ 'models/block/cross.json': bush });
    expect([boundsOf(quadsOf('poppy')), texturesOf('poppy')]).toEqual([[4, 0, 4, 12, 8, 12], ['poppy']]);
    expect(modelsOf('fern')).toBeNull();
  });

  it('lets a child retexture one of Minecraft’s models', () => {
    const { texturesOf } = stackOf({
      'models/block/clay.json': { parent: 'block/oak_log', textures: { end: 'block/sand' } },
    });
    expect(texturesOf('clay')).toEqual(['oak_log', 'sand']);
  });

  it('falls back in silence on a model that it does not know', () => {
    const choices = [{ model: 'block/template_unheard_of' }, { model: 'block/dirt' }];
    const { modelsOf, warnings } = stackOf({ 'blockstates/clay.json': variants(choices) });
    expect([modelsOf('clay')?.[0], warnings]).toEqual([BAKED_STATES[parseState('clay')].model, []]);
  });

  it('takes a file by the name that it once had', () => {
    const { texturesOf } = stackOf({ 'models/block/grass.json': PEG, 'models/block/oak_door_bottom_hinge.json': PEG });
    expect(['short_grass', 'oak_door[hinge=right]'].flatMap((state) => texturesOf(state))).toEqual(['sand', 'sand']);
  });
});

it.each<[string, Files[string], RegExp]>([
  ['models/block/clay.json', '{"parent": ', /is not valid JSON/],
  ['models/block/clay.json', { parent: 'block/clay' }, /is its own ancestor/],
  ['models/block/clay.json', { parent: 'my:gone' }, /needs assets\/my\/models\/gone.json/],
  ['models/block/clay.json', cubeOf('block/gone'), /needs the texture block\/gone/],
  ['models/block/clay.json', cubeOf('#constructor'), /gives no texture for #constructor/],
  ['models/block/clay.json', modelOf('block/sand', boxOf([0, 0], [1, 1, 1])), /has a bad elements.0.from/],
  ['models/block/clay.json', { elements: Array(3000).fill({}) }, /has a bad elements .*2048/],
  ['blockstates/clay.json', variants({ model: 'block/dirt', x: 45 }), /has a bad variants.*x/],
  ['blockstates/clay.json', { variants: { '__proto__=x': { model: 'block/dirt' } } }, /property "__proto__"/],
])('loses one block, with one warning, to a broken %s (%#)', (path, content, cause) => {
  const { modelsOf, texturesOf, warnings } = stackOf({ [path]: content, 'models/block/mud.json': PEG });
  expect([modelsOf('clay'), modelsOf('clay'), texturesOf('mud')]).toEqual([null, null, ['sand']]);
  expect(warnings).toEqual([expect.stringMatching(cause)]);
  expect(warnings[0]).toContain(`Test: assets/minecraft/${path} `);
});

it('lists the warnings before any block is drawn', () => {
  const { stack, warnings } = stackOf({
    'models/block/oak_stairs_inner.json': '{',
    'textures/block/sand.png': plainPng([1]),
    'textures/block/sand.png.mcmeta': '{',
  });
  checkPacks(stack);
  expect(warnings).toEqual([expect.stringContaining('sand.png.mcmeta'), expect.stringContaining('oak_stairs_inner')]);
});
