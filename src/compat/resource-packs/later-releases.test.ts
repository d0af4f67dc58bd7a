// Packs for 26.2 and 26.3, whose beds and signs have block textures.
import { expect, test } from 'vitest';
import { plainPng, png, stackOf, toBytes } from '../../../test/support/packs';
import { sizeOf } from '../../engine/blocks/texture';
import { BAKED_STATES } from '../../engine/blocks/baked-states';
import { parseState } from '../../engine/blocks/states';
import { Face } from '../../core/faces';
import { readMeta } from './pack-meta';
import { loadBlockSets } from '../../engine/blocks/block-sets';

await loadBlockSets();

/** Each texel says where it is. */
const chart = (side) => png(side, side, (x, y) => [x, y, 7]);

/** The texels at the top left and bottom right of a state's highest and largest face of one direction. */
function cornersShown(textures, state, face) {
  const quads = BAKED_STATES[parseState(state)].quads.filter((quad) => quad.face === Face[face]);
  const span = ({ corners }) => Math.hypot(...corners[0].position.map((at, axis) => at - corners[2].position[axis]));
  const { texture, corners } = quads.toSorted((a, b) => span(b) - span(a))[0];
  const tile = textures.find(texture);
  const side = sizeOf(tile);
  const middle = [0, 1].map((axis) => (corners[0].uv[axis] + corners[2].uv[axis]) / 2);
  const rightward = { west: [0, 0, 1], south: [1, 0, 0], north: [-1, 0, 0], up: [1, 0, 0] }[face];
  const downward = face === 'up' ? [0, 0, 1] : [0, -1, 0];
  const rank = ({ position }) => position.reduce((sum, at, axis) => sum + at * (rightward[axis] + downward[axis]), 0);
  const ordered = corners.toSorted((a, b) => rank(a) - rank(b));
  return [ordered[0], ordered[3]]
    .map(({ uv }) => {
      const [x, y] = uv.map((at, axis) => Math.floor(at * side + Math.sign(middle[axis] - at) / 2));
      return tile.color.subarray((y * side + x) * 4, (y * side + x) * 4 + 2).join();
    })
    .join(' ');
}

test.each([
  ['red_bed[part=head]', 'up', 'red_bed_head_up', 16, '0,0 15,15'],
  ['red_bed[part=head]', 'west', 'red_bed_head_west', 16, '0,7 15,12'],
  ['red_bed[part=head]', 'north', 'bed_head_north', 16, '0,7 15,12'],
  ['red_bed[part=foot]', 'west', 'red_bed_foot_west', 16, '0,7 15,12'],
  ['red_bed[part=foot]', 'south', 'red_bed_foot_south', 16, '0,7 15,12'],
  ['poplar_wall_sign[facing=south]', 'south', 'poplar_sign', 32, '0,2 11,13'],
  ['oak_hanging_sign[rotation=0]', 'south', 'oak_hanging_sign', 32, '2,16 15,25'],
  ['straw_bed[part=foot]', 'up', 'straw_bed', 64, '16,25 31,40'],
  ['shelf_mushroom[facing=south,age=1]', 'south', 'shelf_mushroom_stage1', 64, '10,10 23,12'],
  ['quartz_pillar', 'south', 'quartz_pillar_side', 16, '0,0 15,15'],
  ['quartz_pillar', 'south', 'quartz_pillar', 16, '0,0 15,15'],
  ['cinnabar_brick_slab[type=double]', 'south', 'cinnabar_bricks', 16, '0,0 15,15'],
])("%s's %s face shows the part of %s that Minecraft's does", (state, face, file, side, corners) => {
  const { textures } = stackOf({ [`textures/block/${file}.png`]: chart(side) });
  expect(cornersShown(textures, state, face)).toBe(corners);
});

test('the upper pack wins, whichever layout it has', () => {
  const older = { 'textures/entity/signs/oak.png': plainPng([1, 1, 1], 64) };
  const newer = { 'textures/block/oak_sign.png': plainPng([2, 2, 2], 32) };
  const shown = (...packs) => cornersShown(stackOf(...packs).textures, 'oak_wall_sign[facing=south]', 'south');
  expect([shown(older, newer), shown(newer, older)]).toEqual(['2,2 2,2', '1,1 1,1']);
});

test.each([
  ['potent_sulfur[potent_sulfur_state=wet]', 'potent_sulfur'],
  ['sulfur_spike[thickness=base]', 'sulfur_spike_up_base'],
  ['shelf_mushroom[age=1]', 'shelf_mushroom_stage1'],
  ['straw_bed[part=head]', 'straw_bed_head'],
  ['red_wool_slab[type=double]', 'red_wool'],
  ['sulfur_brick_slab[type=double]', 'sulfur_bricks'],
  ['poplar_log[axis=x]', 'poplar_log_horizontal'],
  ['red_poplar_leaves', 'red_poplar_leaves'],
  ['potted_poplar_sapling', 'potted_poplar_sapling'],
])("%s takes a pack's model %s", (state, model) => {
  const { texturesOf } = stackOf({
    [`models/block/${model}.json`]: { parent: 'block/cube_all', textures: { all: 'block/mark' } },
    'textures/block/mark.png': plainPng([9, 9, 9]),
  });
  expect(texturesOf(state)).toEqual(['mark']);
});

test.each([
  [{ pack_format: 34 }, 'older'],
  [{ pack_format: 34, max_format: 84 }, 'older'],
  [{ pack_format: 34, max_format: [97, 1] }, 'newer'],
  [{ max_format: 999 }, 'newer'],
])('a pack that declares %j takes its %s overlay', (pack, expected) => {
  const entries = [
    { directory: 'older', min_format: 69, max_format: 84 },
    { directory: 'newer', min_format: 88, max_format: 97 },
  ];
  expect(readMeta(toBytes({ pack, overlays: { entries } })).overlays).toEqual([expected]);
});
