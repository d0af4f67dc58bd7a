// Bounced light, coloured and soft shadows, fine occlusion, reflections and exposure.
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { plainPng } from './support/packs';
import { brightness, spread } from './support/picture';
import { GROUND as G, useStills } from './support/stills';

const drawStill = useStills();
/** Reflections choose the deferred pipeline. */
const draw = (scene) =>
  drawStill({ quality: 'low', reflections: true, shadows: 'cascades', viewDistance: 1, size: [80, 60], ...scene });
const redness = ([r, g, b]) => r / Math.max(g, b, 1);

function packOf(files) {
  const zip = zipSync({ ...files, 'pack.mcmeta': new TextEncoder().encode('{"pack":{"pack_format":34}}') });
  return `data:application/zip;base64,${Buffer.from(zip).toString('base64')}`;
}

/** At 16:00 the sun comes from the west, through any hole in the wall at x = 0. */
const ROOM = [
  ['white_concrete', [0, G - 1, 0], [12, G + 5, 12]],
  ['air', [1, G, 1], [11, G + 4, 11]],
];
const window = (block) => [block, [0, G + 1, 7], [0, G + 4, 11]];
const SUNLIT_FLOOR = [4.5, G, 8.5];
const INSIDE = { time: '16:00', eye: [9, G + 2, 3], target: [4, G + 1, 10] };

describe('bounced light', () => {
  const SOUTH_WALL = [5, G + 2, 12];

  test('carries a sunlit floor’s colour to a wall, whether or not that floor is in view', async () => {
    const scene = { ...INSIDE, boxes: [...ROOM, window('air'), ['red_concrete', [1, G - 1, 1], [11, G - 1, 11]]] };
    const [plain, bounced] = [await draw(scene), await draw({ ...scene, bouncedLight: true })];
    expect(redness(plain.colorAt(SOUTH_WALL))).toBeLessThan(1.05);
    expect(redness(bounced.colorAt(SOUTH_WALL))).toBeGreaterThan(1.15);
    const wallAlone = await draw({ ...scene, bouncedLight: true, target: SOUTH_WALL, fov: 10 });
    expect(redness(wallAlone.colorAt(SOUTH_WALL))).toBeGreaterThan(1.15);
  });

  test('does not get into a sealed room, even one whose walls meet only at their edges', async () => {
    const sheets = [
      ...[0, 6].flatMap((side) => [
        [
          [side, G, 1],
          [side, G + 2, 5],
        ],
        [
          [1, G, side],
          [5, G + 2, side],
        ],
      ]),
      [
        [1, G + 3, 1],
        [5, G + 3, 5],
      ],
    ];
    const boxes = sheets.map((corners) => ['white_concrete', ...corners]);
    const scene = { boxes, eye: [2, G + 1.5, 2], target: [6, G + 1.5, 6], shadows: 'off' };
    const [plain, bounced] = [await draw(scene), await draw({ ...scene, bouncedLight: true })];
    expect(Math.max(...plain.differences(bounced))).toBeLessThan(3);
  });

  test('brings the sun, and its bounce, to the floor of a hall that sky light does not reach', async () => {
    const boxes = [
      ['white_concrete', [0, G - 1, 0], [30, G + 16, 14]],
      ['air', [1, G, 1], [29, G + 15, 13]],
      ['air', [0, G + 12, 9], [0, G + 15, 13]],
    ];
    const scene = { boxes, time: '15:30', eye: [26, G + 6, 7], target: [19, G, 4], viewDistance: 2 };
    const [plain, bounced] = [await draw(scene), await draw({ ...scene, bouncedLight: true })];
    const [darkest, brightest] = [0.1, 0.99].map((rank) => (picture) => {
      return picture.pixels.map(brightness).sort((a, b) => a - b)[Math.floor(rank * picture.pixels.length)];
    });
    expect(brightest(bounced)).toBeGreaterThan(brightest(plain) + 80);
    expect(darkest(bounced)).toBeGreaterThan(darkest(plain) + 10);
  });
});

test('stained glass dyes the sun on the floor and in its beam, and clear glass does not', async () => {
  const scene = { ...INSIDE, coloredShadows: true, lightShafts: true };
  const red = await draw({ ...scene, boxes: [...ROOM, window('red_stained_glass')] });
  const clear = await draw({ ...scene, boxes: [...ROOM, window('glass')] });
  expect(redness(red.colorAt(SUNLIT_FLOOR))).toBeGreaterThan(1.4);
  expect(redness(clear.colorAt(SUNLIT_FLOOR))).toBeLessThan(1.2);
  const [inBeam, unlit] = [
    red,
    await draw({ ...scene, lightShafts: false, boxes: [...ROOM, window('red_stained_glass')] }),
  ].map((picture) => picture.colorAt([2, G + 1.5, 12]));
  expect(inBeam[0] - unlit[0]).toBeGreaterThan(inBeam[2] - unlit[2] + 2);
});

test('a low sun sends no beams through the rock into a deep cave with a skylight', async () => {
  const y = G - 30;
  const boxes = [
    ['air', [0, y, 0], [15, y + 8, 15]],
    ['air', [5, y, 5], [10, G, 10]],
  ];
  const scene = { boxes, time: '07:00', eye: [1, y + 2, 1], target: [15, y + 4, 8], bouncedLight: true };
  const [plain, withBeams] = [await draw(scene), await draw({ ...scene, lightShafts: true })];
  expect(Math.max(...plain.differences(withBeams))).toBeLessThan(6);
});

test('a window’s view keeps its colour while the room is exposed for', async () => {
  const scene = { ...INSIDE, time: '09:00', boxes: [...ROOM, window('air')], eye: [11, G + 1, 2], bouncedLight: true };
  const local = await draw(scene);
  const [SKY, WALL] = [
    [0, G + 4, 9.5],
    [6, G + 2, 12],
  ];
  const [r, , b] = local.colorAt(SKY);
  expect(b - r).toBeGreaterThan(25);
  expect(local.brightnessAt(WALL)).toBeGreaterThan(70);

  const dim = {
    ...INSIDE,
    time: '09:00',
    eye: [7, G + 1, 4],
    boxes: [['gray_concrete', ...ROOM[0].slice(1)], ROOM[1], window('air')],
  };
  const contrast = (picture) => picture.brightnessAt(SKY) - picture.brightnessAt(WALL);
  expect(contrast(await draw(dim))).toBeLessThan(contrast(await draw({ ...dim, localExposure: false })) - 6);
});

describe('with TAA', () => {
  const PAVED = ['white_concrete', [-6, G - 1, -9], [8, G - 1, 6]];

  test('a shadow is sharp at its caster’s foot, and soft far from it', async () => {
    const scene = { boxes: [PAVED, ['stone', [0, G, 0], [0, G + 11, 0]]], antialiasing: 'taa', softShadows: true };
    // At noon the shadow runs north. This counts the pixels across its east edge that are neither lit nor dark.
    async function penumbraAt(z) {
      const picture = await draw({
        ...scene,
        quality: 'medium',
        eye: [1, G + 0.6, z],
        target: [1, G, z - 0.01],
        size: [80, 40],
      });
      const row = Array.from({ length: 80 }, (_, x) => brightness(picture.pixel(x, 20)));
      const [dark, lit] = [Math.min(...row), Math.max(...row)];
      expect(lit - dark).toBeGreaterThan(40);
      return row.filter((value) => Math.abs(value - (dark + lit) / 2) < (lit - dark) * 0.3).length;
    }
    expect(await penumbraAt(-5)).toBeGreaterThan((await penumbraAt(-0.5)) * 2);
  });

  test('fine occlusion darkens the ground at a small thing’s foot, and not the open ground', async () => {
    const boxes = [PAVED, ['stone_brick_wall', [0, G, 0]]];
    const scene = {
      boxes,
      antialiasing: 'taa',
      shadows: 'off',
      time: '18:20',
      eye: [1.6, G + 1.2, 1.6],
      target: [0.8, G, 0.8],
    };
    const [plain, occluded] = [await draw(scene), await draw({ ...scene, fineOcclusion: true })];
    const change = (point) => occluded.brightnessAt(point) - plain.brightnessAt(point);
    expect(change([0.8, G, 0.5])).toBeLessThan(-4);
    expect(change([1.5, G, 0.6])).toBeGreaterThan(-1.5);
  });
});

test('polished stone mirrors a wall, and rough stone does not', async () => {
  const floors = [
    ['obsidian', [-3, G - 1, 0], [-1, G - 1, 6]],
    ['cobblestone', [1, G - 1, 0], [3, G - 1, 6]],
  ];
  const scene = {
    boxes: [...floors, ['red_concrete', [-6, G, 0], [6, G + 3, 0]]],
    eye: [0.5, G + 1, 7],
    target: [0.5, G + 0.5, 0],
  };
  const [plain, glossy] = [await draw(scene), await draw({ ...scene, glossyReflections: true })];
  const gain = (x) => glossy.colorAt([x, G, 3])[0] - plain.colorAt([x, G, 3])[0];
  expect(gain(-1.5)).toBeGreaterThan(15);
  expect(Math.abs(gain(2.5))).toBeLessThan(4);
});

test('a resource pack’s normal map turns a face toward the sun, or away', async () => {
  const texture = (name, normal) => ({
    [`assets/minecraft/textures/block/${name}.png`]: plainPng([150, 150, 150, 255]),
    [`assets/minecraft/textures/block/${name}_n.png`]: plainPng([...normal, 255, 255]),
  });
  // On a block's top, u runs east and v south. The morning sun stands in the south-east.
  const slopes = {
    white_wool: [207, 127],
    gray_wool: [127, 127],
    black_wool: [47, 127],
    red_wool: [127, 207],
    blue_wool: [127, 47],
  };
  const files = Object.assign({}, ...Object.entries(slopes).map(([name, normal]) => texture(name, normal)));
  const scene = {
    packUrls: [packOf(files)],
    boxes: Object.keys(slopes).map((name, x) => [name, [x, G - 1, 0]]),
    ...{ quality: 'medium', time: '09:00', eye: [2.5, G + 3, 0.6], target: [2.5, G, 0.5] },
  };
  const tops = (picture) => [0, 1, 2, 3, 4].map((x) => picture.brightnessAt([x + 0.5, G, 0.5]));
  expect(spread(tops(await draw({ ...scene, normalMaps: false })))).toBeLessThan(3);
  const [east, flat, west, south, north] = tops(await draw(scene));
  expect([east > flat + 4, west < flat - 20, south > north + 10]).toEqual([true, true, true]);
});

test('a crown’s shade is a deeper pink than that of wool of the same colour', async () => {
  const names = ['cherry_leaves', 'pink_wool'];
  const pink = plainPng([235, 160, 190, 255]);
  const picture = await draw({
    packUrls: [packOf(Object.fromEntries(names.map((name) => [`assets/minecraft/textures/block/${name}.png`, pink])))],
    boxes: names.map((name, x) => [name, [x * 3, G, 0], [x * 3 + 1, G + 1, 1]]),
    ...{ eye: [2.5, G + 1, -4], target: [2.5, G + 1, 0] },
  });
  const [leaves, wool] = [1, 4].map((x) => picture.colorAt([x, G + 1, 0], 2)).map(([r, g]) => g / r);
  expect(leaves).toBeLessThan(wool * 0.94);
});
