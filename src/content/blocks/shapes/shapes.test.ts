import { expect, test } from 'vitest';
import { placeOnFace } from '../../../engine/blocks/bake';
import { BAKED_STATES } from '../../../engine/blocks/baked-states';
import { outlineEdges } from '../../../engine/blocks/outline-edges';
import { formatState, parseState, STATES } from '../../../engine/blocks/states';

const sixteenths = (text) =>
  BAKED_STATES[parseState(text)].collision.map((box) => box.map((value) => value * 16).join(' '));

test.each([
  ['oak_stairs', 'facing=north,half=bottom,shape=straight,waterlogged=false'],
  ['oak_fence_gate', 'facing=north,in_wall=false,open=false,powered=false'],
  ['oak_door', 'facing=north,half=lower,hinge=left,open=false,powered=false'],
  ['oak_trapdoor', 'facing=north,half=bottom,open=false,powered=false,waterlogged=false'],
  ['brick_wall', 'east=none,north=none,south=none,up=true,waterlogged=false,west=none'],
])('%s has Minecraft’s default state', (name, properties) => {
  expect(formatState(parseState(name))).toBe(`minecraft:${name}[${properties}]`);
});

test.each([
  ['oak_stairs[facing=east]', ['0 0 0 16 8 16', '8 8 0 16 16 16']],
  ['oak_stairs[facing=south,half=top,shape=outer_left]', ['0 8 0 16 16 16', '8 0 8 16 8 16']],
  ['oak_door[facing=east]', ['0 0 0 3 16 16']],
  ['oak_door[facing=east,open=true,hinge=right]', ['0 0 13 16 16 16']],
  ['oak_trapdoor[facing=north,open=true]', ['0 0 13 16 16 16']],
  ['oak_fence[west=true]', ['6 0 6 10 24 10', '0 0 6 6 24 10']],
  ['oak_fence_gate[open=true]', []],
])('%s collides as it should', (state, boxes) => {
  expect(sixteenths(state)).toEqual(boxes);
});

test('stairs show their texture as a cube would, however they are turned', () => {
  const stairs = STATES[parseState('brick_stairs')].block;
  for (const { id } of STATES.filter(({ block }) => block === stairs)) {
    for (const { corners, face } of BAKED_STATES[id].quads) {
      expect(corners.map(({ uv: [u, v] }) => [u, 1 - v])).toEqual(
        corners.map(({ position }) => placeOnFace(position, face)),
      );
    }
  }
});

const texelsOf = ({ corners }) => corners.map(({ uv }) => uv.map((value) => value * 16));

test.each(['north', 'east', 'south', 'west'])(
  'a trapdoor that faces %s has its texture’s top at the hinge',
  (facing) => {
    const hingeEdge = (half, open) => {
      const { quads } = BAKED_STATES[parseState(`oak_trapdoor[facing=${facing},half=${half},open=${open}]`)];
      const broad = quads.filter((quad) => texelsOf(quad).some(([, v]) => v === 16));
      return broad.flatMap(({ corners }) => corners.filter(({ uv }) => uv[1] === 0).map(({ position }) => position));
    };
    const [axis, wall] = { north: [2, 1], east: [0, 0], south: [2, 0], west: [0, 1] }[facing];
    expect(hingeEdge('top', false).map((position) => position[axis])).toEqual(Array(4).fill(wall));
    expect(hingeEdge('top', true).map(([, y]) => y)).toEqual([1, 1, 1, 1]);
    expect(hingeEdge('bottom', true).map(([, y]) => y)).toEqual([0, 0, 0, 0]);
  },
);

test('a pane’s edges show only the middle of their texture, which is all that a resource pack paints', () => {
  const { quads } = BAKED_STATES[parseState('glass_pane[east=true,west=true,north=true]')];
  const edges = quads.filter(({ texture }) => texture === 'glass_pane_top');
  expect(new Set(edges.flatMap(texelsOf).map(([u]) => u))).toEqual(new Set([7, 9]));
});

test('an outline follows the solid, with no seams', () => {
  const names = ['stone', 'oak_stairs', 'oak_fence[east=true,west=true]'];
  expect(names.map((name) => outlineEdges(parseState(name)).length)).toEqual([12, 18, 12]);
});
