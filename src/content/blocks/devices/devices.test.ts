import { expect, test } from 'vitest';
import { packLight } from '../../../core/light-value';
import { FACE_NAMES } from '../../../core/faces';
import { BAKED_STATES } from '../../../engine/blocks/baked-states';
import { EMISSION, IS_OPAQUE } from '../../../engine/blocks/state-tables';
import { parseState } from '../../../engine/blocks/states';
import { loadBlockSets } from '../../../engine/blocks/block-sets';

await loadBlockSets();
const baked = (text) => BAKED_STATES[parseState(text)];
const sideShowing = (text, texture) => FACE_NAMES[baked(text).quads.find((quad) => quad.texture === texture).face];
const outline = (text) => baked(text).outline[0].map((blocks) => blocks * 16);

test.each([
  ['piston', 'piston_top'],
  ['observer', 'observer_front'],
  ['barrel', 'barrel_top'],
  ['command_block', 'command_block_front'],
])('a %s shows its front the way that it faces', (name, front) => {
  expect(FACE_NAMES.map((facing) => sideShowing(`${name}[facing=${facing}]`, front))).toEqual(FACE_NAMES);
});

test.each(['down_east', 'down_north', 'up_south', 'up_west', 'west_up'])('a crafter turns to %s', (orientation) => {
  const state = `crafter[orientation=${orientation}]`;
  expect(`${sideShowing(state, 'crafter_north')}_${sideShowing(state, 'crafter_top')}`).toBe(orientation);
});

test('a button lies on what holds it, and sinks when pressed', () => {
  expect(outline('oak_button[facing=east]')).toEqual([0, 6, 5, 2, 10, 11]);
  expect(outline('oak_button[face=ceiling,powered=true]')).toEqual([5, 15, 6, 11, 16, 10]);
});

test.each(['north', 'south', 'east', 'west'])('a rail that ascends %s is high at that end', (side) => {
  const face = FACE_NAMES.indexOf(side);
  const high = baked(`rail[shape=ascending_${side}]`).quads[0].corners.filter(({ position }) => position[1] > 1);
  expect(high.map(({ position }) => Math.abs(Math.round(position[face >> 1])))).toEqual([face & 1, face & 1]);
});

test('wire reddens with its power, and has a heap only where it does not run straight', () => {
  const textures = (text) => baked(`redstone_wire[${text}]`).quads.map(({ texture }) => texture);
  expect(textures('power=0')).toEqual(['redstone_dust_dot#540c0c']);
  expect(textures('power=15,north=side,south=side')).toEqual(Array(2).fill('redstone_dust_line0#ff360c'));
});

test.each([
  ['furnace', 0],
  ['furnace[lit=true]', 13],
  ['candle[candles=3,lit=true]', 9],
  ['campfire[lit=false]', 0],
  ['light[level=7]', 7],
  ['trial_spawner[trial_spawner_state=waiting_for_players]', 4],
])('%s gives light of level %i', (state, level) => {
  expect(EMISSION[parseState(state)]).toBe(packLight(0, level, level, level));
});

test('a barrier stops a player but not light', () => {
  expect([baked('barrier').collision, IS_OPAQUE[parseState('barrier')]]).toEqual([[[0, 0, 0, 1, 1, 1]], 0]);
});
