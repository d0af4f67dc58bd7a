import { expect, test } from 'vitest';
import { Face } from '../../core/faces';
import { QuadGroup } from '../../engine/meshing/quad-record';
import { DrawList } from './draw-list';
import { addDistantCutout, storeSolids } from './section-layout';

/** The first six templates are the sides of leaves. */
const [GLASS, PLANT] = [QuadGroup.opaqueUnaligned, QuadGroup.cutout];
const TEMPLATES = { planes: [], tiles: [], cutoutGroups: [0, 1, 2, 3, 4, 5, GLASS, PLANT] };
const CUTOUTS = [PLANT, 5, 4, GLASS, 3, 2, 1, 0, PLANT];

function drawnFromAfar(use, faces, hasPlants) {
  let stored;
  const arenas = { store: (quads) => ((stored = quads), { arena: {}, start: 0 }) };
  const quads = Uint32Array.from(CUTOUTS.flatMap((template) => [template << 12, 0, 0, 0]));
  const groupStarts = [...Array(8).fill(0), CUTOUTS.length, CUTOUTS.length];
  const [{ cutout }] = storeSolids(arenas, [{ quads, groupStarts, skyLit: true }], TEMPLATES, use);
  const drawn = [];
  const list = new DrawList('exact');
  addDistantCutout(list, cutout, faces, hasPlants);
  const drawElements = (_, count, __, offset) => {
    for (let quad = offset / 24; quad < offset / 24 + count / 6; quad++) drawn.push(stored[quad * 4] >> 12);
  };
  list.draw({ gl: { drawElements } }, () => {});
  return drawn.sort();
}

test('from afar, only the sides of leaves that face the eye are drawn, and plants only if asked for', () => {
  const faces = (1 << Face.west) | (1 << Face.up) | (1 << Face.south);
  const shown = [Face.west, Face.up, Face.south, GLASS].sort();
  expect(drawnFromAfar('distance', faces, false)).toEqual(shown);
  expect(drawnFromAfar('distance', faces, true)).toEqual([...shown, PLANT, PLANT]);
});

test('cutouts that were stored for shadows are all drawn', () => {
  expect(drawnFromAfar('shadows', 1, false)).toEqual(CUTOUTS.toSorted());
});
