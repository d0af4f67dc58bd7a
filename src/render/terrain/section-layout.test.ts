import { expect, test } from 'vitest';
import { Face } from '../../core/faces';
import { QuadGroup } from '../../engine/meshing/quad-record';
import { DrawList } from './draw-list';
import { addDistantCutout, storeSolids } from './section-layout';

/** The first six templates are the sides of leaves. */
const [GLASS, PLANT] = [QuadGroup.opaqueUnaligned, QuadGroup.cutout];
const TEMPLATES = {
  planes: [],
  tiles: [],
  cutoutGroups: [0, 1, 2, 3, 4, 5, GLASS, PLANT],
  coarseCasters: [0, 1, 2, 3, 4, 5, 6, 7],
};
const CUTOUTS = [PLANT, 5, 4, GLASS, 3, 2, 1, 0, PLANT];

function recorder(recordWords) {
  const words = [];
  const store = (quads) => ({ arena: words, start: (words.push(...quads) - quads.length) / recordWords });
  return { recordWords, words, store };
}

function drawnFromAfar(use, faces, hasPlants) {
  const lit = recorder(4);
  const quads = Uint32Array.from(CUTOUTS.flatMap((template) => [template << 12, 0, 0, 0]));
  const groupStarts = [...Array(8).fill(0), CUTOUTS.length, CUTOUTS.length];
  const [{ cutout }] = storeSolids({ lit, unlit: recorder(2) }, [{ quads, groupStarts, skyLit: true }], TEMPLATES, use);
  const drawn = [];
  const list = new DrawList('exact');
  addDistantCutout(list, cutout, faces, hasPlants);
  const drawElements = (_, count, __, offset) => {
    for (let quad = offset / 24; quad < offset / 24 + count / 6; quad++) drawn.push(lit.words[quad * 4] >> 12);
  };
  list.draw({ gl: { drawElements } }, () => {});
  return drawn.sort();
}

test.each(['distance', 'shadows'])('stored for %s, distant leaves show only some sides, and plants if asked', (use) => {
  const faces = (1 << Face.west) | (1 << Face.up) | (1 << Face.south);
  const shown = [Face.west, Face.up, Face.south, GLASS].sort();
  expect(drawnFromAfar(use, faces, false)).toEqual(shown);
  expect(drawnFromAfar(use, faces, true)).toEqual([...shown, PLANT, PLANT]);
});

test('a section of leaves and snow casts from afar with its leaves merged and its snow flat', () => {
  const [SNOW_TOP, SNOW_SIDE, FLOOR] = [8, 9, 10];
  const templates = {
    planes: { [Face.up]: 9, [FLOOR]: 1 },
    cutoutGroups: [...TEMPLATES.cutoutGroups, GLASS, GLASS, GLASS],
    coarseCasters: [...TEMPLATES.coarseCasters, FLOOR, -1, FLOOR],
  };
  const quadsOf = (template, cells) => cells.flatMap((cell) => [cell | (template << 12), 0, 0, 0]);
  const quads = Uint32Array.of(
    ...quadsOf(SNOW_SIDE, [0]),
    ...quadsOf(SNOW_TOP, [0, 1]),
    ...quadsOf(Face.up, [256, 257, 258]),
    ...quadsOf(Face.down, [256]),
  );
  const mesh = { quads, groupStarts: [0, 1, 1, 1, 3, 3, 3, 3, 7, 7], skyLit: true };
  const unlit = recorder(2);
  const [{ isCoarse }] = storeSolids({ lit: recorder(4), unlit }, [mesh], templates, 'shadows');
  expect(isCoarse).toBe(true);
  expect(unlit.words).toEqual([FLOOR << 12, 0x80010000, 256 | (Face.up << 12), 0x80020000]);
});

test('only casters and sections without any light are stored without their light', () => {
  const arenas = { lit: recorder(4), unlit: recorder(2) };
  const section = (cell, light, skyLit) => ({
    quads: Uint32Array.of(cell | (GLASS << 12), 9, 0, light),
    groupStarts: [0, ...Array(9).fill(1)],
    skyLit,
  });
  const [dark, lampLit, sunlit] = [section(1, 0, false), section(2, 5, false), section(3, 0xf000, true)];
  const solids = storeSolids(arenas, [lampLit, dark, sunlit], TEMPLATES, 'shadows');
  const recordOf = ({ arena, start }) => {
    const { recordWords } = arena === arenas.lit.words ? arenas.lit : arenas.unlit;
    return arena.slice(start * recordWords, (start + 1) * recordWords).map((word, at) => (at ? word : word & 4095));
  };
  expect(solids.map(({ opaque }) => recordOf(opaque))).toEqual([
    [2, 9, 0, 5],
    [1, 9],
    [3, 9, 0, 0xf000],
  ]);
  expect(solids.map(({ casters }) => casters && recordOf(casters))).toEqual([null, null, [3, 9]]);
});
