import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FACE_NORMALS, NO_FACE } from '../../../core/faces';
import { paintTexture } from '../../../engine/blocks/textures';
import { BAKED_STATES } from '../../../engine/blocks/baked-states';
import { parseState } from '../../../engine/blocks/states';
import { PATTERNS } from './art/banner-patterns';
import { letterFor, placementsOf } from './art/font';
import { SHERDS } from './art/pottery';
import { decorate } from './decorate';
import { loadBlockSets } from '../../../engine/blocks/block-sets';

await loadBlockSets();

const dot = (a, b) => a.reduce((sum, value, axis) => sum + value * b[axis], 0);
const along = (quads, axis) => quads.flatMap(({ corners }) => corners.map(({ position }) => position[axis] * 16));
const span = (quads, axis) => [Math.min(...along(quads, axis)), Math.max(...along(quads, axis))];
const near = (values) => values.map((value) => expect.closeTo(value, 3));
const tintsOf = (quads) => [...new Set(quads.map(({ color }) => color.toString(16)))];

function side(lines, style = {}) {
  return {
    lines: lines.map((line) => (Array.isArray(line) ? line : [{ text: line }])),
    dye: 'black',
    glows: false,
    ...style,
  };
}

function written(state, front, back = side([])) {
  return decorate(parseState(state), { kind: 'sign', front, back });
}

const onSign = (lines, style?) => written('oak_sign[rotation=0]', side(lines, style));

/** How far, in sixteenths, a quad lies off each of its block's faces that look the same way. */
function gapsUnder(state, { normal, corners }) {
  return BAKED_STATES[parseState(state)].quads
    .filter((quad) => dot(quad.normal, normal) > 0.999)
    .map((quad) => (dot(corners[0].position, normal) - dot(quad.corners[0].position, normal)) * 16);
}

const ROTATIONS = Array.from({ length: 16 }, (_, rotation) => [`rotation=${rotation}`, rotation * 22.5]);
const FACINGS = ['south', 'west', 'north', 'east'].map((facing, turns) => [`facing=${facing}`, turns * 90]);
const toward = (degrees) => [-Math.sin((degrees * Math.PI) / 180), 0, Math.cos((degrees * Math.PI) / 180)];

describe('sign text', () => {
  test.each([
    ['oak_sign', ROTATIONS],
    ['oak_wall_sign', FACINGS],
    ['oak_hanging_sign', ROTATIONS],
    ['oak_wall_hanging_sign', FACINGS],
  ])('lies just off both faces of %s and reads from left to right, however it is turned', (name, ways) => {
    for (const [property, degrees] of ways) {
      const state = `${name}[${property}]`;
      const quads = written(state, side(['AB']), side(['AB']));
      expect(quads).toHaveLength(4);
      for (const turn of [0, 180]) {
        const [first, second] = quads.splice(0, 2);
        const right = toward(degrees + turn - 90);
        expect(first.normal, state).toEqual(near(toward(degrees + turn)));
        expect(first.face === NO_FACE ? first.normal : FACE_NORMALS[first.face], state).toEqual(first.normal);
        expect(gapsUnder(state, first), state).toContainEqual(expect.closeTo(0.15, 3));
        expect(dot(second.corners[0].position, right), state).toBeGreaterThan(dot(first.corners[1].position, right));
        expect(dot(first.corners[1].position, right), state).toBeGreaterThan(dot(first.corners[0].position, right));
      }
    }
  });

  test.each([
    ['oak_sign[rotation=0]', 15, [0.5, 15.333], [10.5, 16.667]],
    ['oak_wall_sign[facing=south]', 15, [0.5, 15.333], [5.5, 11.667]],
    ['oak_hanging_sign[rotation=0]', 10, [1.25, 14.525], [1.4, 9.05]],
  ])('fills the board of %s, and no more', (state, lettersPerLine, across, up) => {
    const quads = written(state, side(Array(9).fill('H'.repeat(40))));
    expect(quads).toHaveLength(lettersPerLine * 4);
    expect([span(quads, 0), span(quads, 1)]).toEqual([near(across), near(up)]);
  });

  test('is cut between words where it can be, and at a new line', () => {
    expect(onSign(['Welcome to the castle'])).toEqual(onSign(['Welcome to the']));
    expect(onSign([[{ text: 'one\ntwo' }, { text: 'three' }]])).toEqual(onSign(['one']));
  });

  test('takes its dye dully unless it glows, when it has an outline behind it', () => {
    expect(tintsOf(onSign(['A'], { dye: 'red' }))).toEqual(['661414']);
    const [letter, outline] = onSign(['A'], { dye: 'red', glows: true });
    expect(tintsOf([letter, outline])).toEqual(['ff1414', '661414']);
    expect(span([outline], 2)[0]).toBeLessThan(span([letter], 2)[0]);
    expect(letter.glow).toBeGreaterThan(0);
    expect(tintsOf(onSign(['A'], { glows: true }))).toEqual(['141414', 'f0ebcc']);
  });

  test('keeps each colour as it is, with the same tiles for all, and ignores what is no colour', () => {
    const runs = ['ffaa00', '55FFFF', 'fea901', 'constructor'].map((color) => ({ text: 'A', color }));
    expect(tintsOf(onSign([runs], { dye: '__proto__' }))).toEqual(['ffaa14', '55ffff', 'fea914', '141414']);
    expect(new Set(onSign([runs]).map(({ texture }) => texture)).size).toBe(1);
  });

  test('is a pixel wider in bold', () => {
    const [left, right] = span(onSign([[{ text: 'HH', bold: true }]]), 0);
    expect((right - left) * 6).toBeCloseTo(13);
  });

  test('composes accents, and borrows what the font lacks', () => {
    const [letter, accent] = onSign(['é']);
    expect(span([accent], 1)[0]).toBeGreaterThan(span([letter], 1)[1]);
    expect(onSign(['e\u0301'])).toEqual([letter, accent]);
    expect(onSign(['城\u200b😀']).map(({ texture }) => texture)).toEqual(['letter=城', 'letter=😀']);
    expect(tintsOf(onSign(['城'], { glows: true }))).toEqual(['141414', 'f0ebcc']);
  });

  test('has room for fifteen Cyrillic letters, or ten Chinese ones', () => {
    expect([onSign(['ж'.repeat(20)]).length, onSign(['城'.repeat(20)]).length]).toEqual([15, 10]);
  });

  test('stays on its sign and within a bound, whatever is written', () => {
    const run = fc.record({ text: fc.string({ unit: 'binary' }), color: fc.string(), bold: fc.boolean() });
    const isBounded = (lines) => {
      const quads = onSign(lines, { glows: true });
      expect(quads.length).toBeLessThanOrEqual(1440);
      expect(along(quads, 0).filter((x) => !(x >= 0 && x <= 16))).toEqual([]);
    };
    fc.assert(fc.property(fc.array(fc.array(run)), isBounded), { seed: 1 });
    isBounded(Array(1000).fill(Array(1000).fill({ text: 'ị́'.repeat(100_000), bold: true })));
  });
});

describe('the font', () => {
  test('has all of ASCII and the letters of Latin-1, each drawn differently', () => {
    const characters = Array.from({ length: 256 }, (_, code) => String.fromCharCode(code));
    expect(characters.filter((character) => /[!-~À-ÿ]/.test(character) && !letterFor(character))).toEqual([]);
    const ascii = characters.slice(33, 127);
    const looks = ascii.map((one) =>
      JSON.stringify([letterFor(one).strokes[0].top, placementsOf('plain').get(one).rows]),
    );
    expect(new Set(looks).size).toBe(ascii.length);
  });

  test.each(['plain', 'outline'])('packs its %s glyphs whole and apart', (lettering) => {
    for (const [character, { page, left, top, rows }] of placementsOf(lettering)) {
      const { color } = paintTexture(`font=${lettering},${page}`);
      const painted = rows.map((row, y) => row.map((_, x) => color[((top + y) * 16 + left + x) * 4 + 3] > 0));
      expect(painted, character).toEqual(rows.map((row) => row.map((tone) => tone === 0)));
    }
  });
});

describe('banner patterns', () => {
  const dyed = (state, ...layers) =>
    decorate(parseState(state), { kind: 'banner', layers: layers.map(([pattern, dye]) => ({ pattern, dye })) });
  const strongestChannel = ({ texture }, x, y) => {
    const rgb = [...paintTexture(texture).color.subarray((y * 16 + x) * 4, (y * 16 + x) * 4 + 3)];
    return 'rgb'[rgb.indexOf(Math.max(...rgb))];
  };

  test('all 43 differ', () => {
    const pictures = [...PATTERNS.keys()].map((pattern) =>
      dyed('white_banner', [pattern, 'black'])
        .map(({ texture }) => paintTexture(texture).color.join())
        .join(),
    );
    expect(new Set(pictures).size).toBe(43);
  });

  test('are layered in order over the base colour, and mirrored behind', () => {
    const [top, bottom, behind] = dyed('red_wall_banner', ['half_vertical', 'blue'], ['stripe_top', 'lime']);
    expect([strongestChannel(top, 2, 2), strongestChannel(bottom, 2, 8), strongestChannel(bottom, 13, 8)]).toEqual([
      'g',
      'b',
      'r',
    ]);
    const leftEdgeOf = ({ corners }) => corners.find(({ uv }) => uv[0] === 0).position[0];
    expect(leftEdgeOf(behind)).toBeCloseTo(leftEdgeOf(top));
  });

  test('lie just off both faces of the cloth', () => {
    const states = [
      ...ROTATIONS.map(([way]) => `red_banner[${way}]`),
      ...FACINGS.map(([way]) => `red_wall_banner[${way}]`),
    ];
    for (const state of states) {
      const quads = dyed(state, ['cross', 'white']);
      const cloth = BAKED_STATES[parseState(state)].quads.filter(({ texture }) => texture.endsWith('cloth'));
      expect(span(quads, 1), state).toEqual(near(span(cloth, 1)));
      for (const quad of quads) expect(gapsUnder(state, quad), state).toContainEqual(expect.closeTo(0.15, 3));
    }
  });

  test('stop at sixteen layers, and skip those that are unknown', () => {
    const layers = Array(500).fill(['circle', 'lime']);
    expect(dyed('red_banner', ...layers)).toEqual(dyed('red_banner', ...layers.slice(0, 16)));
    expect(dyed('red_banner', ['constructor', 'lime'], ['cross', '__proto__'])).toEqual([]);
  });
});

test('a pot shows its front sherd to whoever placed it, and nothing for a brick', () => {
  const sherds = ['heart_pottery_sherd', 'brick', 'blade_pottery_sherd', 'skull_pottery_sherd', 'howl_pottery_sherd'];
  const quads = decorate(parseState('decorated_pot[facing=north]'), { kind: 'pot', sherds });
  expect(quads.map(({ texture, normal }) => [texture, normal])).toEqual([
    ['heart_pottery_pattern', [0, 0, -1]],
    ['blade_pottery_pattern', [1, 0, 0]],
    ['skull_pottery_pattern', [0, 0, 1]],
  ]);
  expect(new Set(SHERDS.map((sherd) => paintTexture(`${sherd}_pottery_pattern`).color.join())).size).toBe(23);
});

test('a decoration for another kind of block adds nothing', () => {
  expect(written('red_banner', side(['A']))).toEqual([]);
  expect(decorate(parseState('stone'), { kind: 'pot', sherds: ['heart_pottery_sherd'] })).toEqual([]);
});
