import { describe, expect, onTestFinished, test } from 'vitest';
import { Face } from '../../core/faces';
import { BAKED_STATES } from '../../engine/blocks/baked-states';
import { loadBlockSets } from '../../engine/blocks/block-sets';
import { Layer } from '../../engine/blocks/definition';
import { MAX_GAME_STATES } from '../../engine/blocks/game-blocks';
import { itemModel } from '../../engine/blocks/item-model';
import { isBlockName } from '../../engine/blocks/state-registry';
import { EMISSION, LAYER } from '../../engine/blocks/state-tables';
import { AIR, findState, formatState, STATES } from '../../engine/blocks/states';
import { findTexture, textureSize } from '../../engine/blocks/textures';
import { blockModel } from '../../engine/entities/model';
import { isOnLadder } from '../../engine/physics/climbing';
import { canOpen, placeBlock } from '../../engine/rules/block-edits';
import { YIELDS_TO_FLUID } from '../../engine/rules/flow-paths';
import { canReshape, reshaped } from '../../engine/rules/joints';
import { isRail } from '../../engine/rules/rails';
import { openBlocks } from './open-blocks';

await loadBlockSets();

/** Here an image is `WIDTHxHEIGHT`, and then the alphas that its texels take in turn. */
async function loadImage(_, source) {
  const [width, height, ...alphas] = source.split(/\D/).map(Number);
  const texels = Uint8Array.from({ length: width * height * 4 }, (_, at) =>
    at % 4 < 3 ? width % 256 : (alphas[(at >> 2) % alphas.length] ?? 255),
  );
  return { width, height, texels };
}

async function define(...blocks) {
  const opened = await openBlocks(
    { blocks: blocks.map((block) => ({ name: 'demo:thing', texture: '1x1', ...block })) },
    loadImage,
  );
  onTestFinished(opened.close);
  return opened;
}

const worldOf = (cells) => ({
  minY: -9,
  maxY: 9,
  getBlock: (...cell) => cells[cell.join()] ?? (cell[1] < 0 ? findState('stone') : AIR),
});

function place(name, face, yaw) {
  const hit = { cell: [0, 0, 0], face, point: [0.5, 0.5, 0.5], state: findState('stone') };
  const edits = placeBlock(worldOf({ '0,0,0': hit.state }), hit, name, { bounds: [5, 0, 5, 6, 2, 6], yaw });
  return edits.map(({ state }) => formatState(state));
}

function behaviourOf(name) {
  const state = findState(name);
  return {
    climbs: isOnLadder(worldOf({ '0,0,0': state }), [0.5, 0.5, 0.5]),
    wire: STATES[reshaped(worldOf({ '1,0,0': state }), [0, 0, 0], findState('redstone_wire'))].properties.east,
    others: [canOpen(state), canReshape(state), isRail(state), YIELDS_TO_FLUID[state], STATES[state].block.sound],
    placed: [Face.up, Face.east].flatMap((face) => place(name, face, 90)).map((text) => text.replace(name, '')),
    quads: itemModel(state).quads.length,
  };
}

test('a name gives a block no behaviour', async () => {
  const names =
    'target_dummy oak_door ladder_sign ladder cave_vines red_bed anvil rail portal iron_plate campfire water'
      .split(' ')
      .map((name) => `demo:${name}`);
  await define(...['demo:plain', ...names].map((name) => ({ name, collision: false, placement: 'facing' })));
  const plain = behaviourOf('demo:plain');
  for (const name of names) expect(behaviourOf(name), name).toEqual(plain);
  expect([plain.climbs, plain.wire]).toEqual([false, 'none']);
  expect([behaviourOf('ladder').climbs, behaviourOf('target').wire]).toEqual([true, 'side']);
});

test('its fields do', async () => {
  await define({ collision: false, climbable: true, holdsBackFluid: true, sound: 'wood', placement: 'axis' });
  expect(behaviourOf('demo:thing')).toMatchObject({
    climbs: true,
    others: [false, false, false, 0, 'wood'],
    placed: ['[axis=y]', '[axis=x]'],
  });
});

test.each([0, 90, 180, 270])('placed by a player at yaw %i, its north face is toward the player', async (yaw) => {
  await define({ placement: 'facing', texture: { all: '1x1', north: '2x2' } });
  const [, facing] = /facing=(\w+)/.exec(place('demo:thing', Face.up, yaw)[0]);
  const { quads } = BAKED_STATES[findState('demo:thing', { facing })];
  expect(facing).toBe(['north', 'east', 'south', 'west'][yaw / 90]);
  expect(quads.filter(({ texture }) => findTexture(texture).color[0] === 2).map(({ face }) => face)).toEqual([
    Face[facing],
  ]);
});

test.each([
  ['4x4', 'opaque'],
  ['4x4 255 0', 'cutout'],
  ['8x8 255 255 255 200 0 0 0 0', 'cutout'],
  ['4x4 255 90', 'translucent'],
])('the texture %s is %s', async (texture, layer) => {
  await define({ texture });
  expect(LAYER[findState('demo:thing')]).toBe(Layer[layer]);
});

test.each([
  [5, 16],
  [24, 32],
  [500, 128],
])('a texture of %i pixels has the game drawn with %i, until it is closed', async (side, size) => {
  const { close } = await define({ texture: `${side}x${side}` });
  expect(textureSize()).toBe(size);
  close();
  expect(textureSize()).toBe(16);
});

describe('ids', () => {
  const many = (count, prefix) =>
    Array.from({ length: count }, (_, index) => ({ name: `demo:${prefix}_${index}`, placement: 'facing' }));

  test('are used again, with new rows in every table', async () => {
    for (let round = 1; round <= 15; round++) {
      const { close } = await define(
        { light: [0, 0, round], shape: [[0, 0, 0, 1, round / 16, 1]] },
        ...many(100, round),
      );
      const state = findState('demo:thing');
      expect(EMISSION[state]).toBeGreaterThan(0);
      expect(STATES[state].block.emission).toEqual([0, 0, round]);
      expect(Math.max(...itemModel(state).quads.map(({ corners }) => corners[0].position[1]))).toBe(round / 16);
      close();
      expect(isBlockName('demo:thing')).toBe(false);
    }
  });

  test('that run out are an error, which leaves the other game whole', async () => {
    await define({});
    await expect(define(...many(MAX_GAME_STATES / 4, 'a'))).rejects.toMatchObject({
      code: 'invalid-definition',
      message: 'blocks has 4096 states. The games on a page may have 4096 between them, and 4095 are left',
    });
    expect([isBlockName('demo:thing'), isBlockName('demo:a_0')]).toEqual([true, false]);
  });
});

test.each([
  ['name', { name: 'ruby' }],
  ['name', { name: 'minecraft:stone' }],
  ['name', { name: 'demo:Ruby' }],
  ['name', { name: 'demo:first' }],
  ['light', { light: 16 }],
  ['light', { light: [1, 2] }],
  ['texture', { texture: '16x32' }],
  ['texture.bottom', { texture: { side: '1x1', top: '1x1' } }],
  ['texture.front', { texture: { all: '1x1', front: '1x1' } }],
  ['shape', { shape: 'sphere' }],
  ['shape[0]', { shape: [[0, 0, 0, 16, 16, 16]] }],
  ['collision[0]', { collision: [[1, 0, 0, 0, 1, 1]] }],
  ['sound', { sound: 'loud' }],
  ['falls', { falls: 'yes' }],
  ['colour', { colour: 'red' }],
])('a mistake in %s names it: %j', async (key, block) => {
  const field = `blocks[1].${key}`;
  await expect(define({ name: 'demo:first' }, block)).rejects.toMatchObject({
    code: 'invalid-definition',
    field,
    message: expect.stringContaining(field),
  });
  expect(isBlockName('demo:first')).toBe(false);
});

test("an entity's block model is not that of an earlier game's block with the same id", async () => {
  const first = await define({});
  const state = findState('demo:thing');
  expect(blockModel(state).size).toEqual([1, 1]);
  first.close();
  await define({ name: 'demo:slab', shape: [[0, 0, 0, 1, 0.5, 1]] });
  expect([findState('demo:slab'), blockModel(state).size]).toEqual([state, [1, 0.5]]);
});
