// The creatures, as boxes on joints. Lengths are blocks from the middle of the feet, and +z is forward.
import type { BoxModel, ModelBox, ModelPart, Vec3 } from 'sunhewn';

/** A texture from rows of text, in which each digit picks a colour. */
function pixels(colors: string[], ...rows: string[]): OffscreenCanvas {
  const canvas = new OffscreenCanvas(rows[0].length, rows.length);
  const context = canvas.getContext('2d')!;
  for (const [y, row] of rows.entries()) {
    for (const [x, digit] of [...row].entries()) {
      context.fillStyle = colors[Number(digit)];
      context.fillRect(x, y, 1, 1);
    }
  }
  return canvas;
}

const SKIN = '#5a463f';
const wool = pixels(
  ['#fbf6ea', '#ebe3d2', '#dbd0bc'],
  '00100010',
  '01200120',
  '00001000',
  '10012001',
  '20000012',
  '00100100',
  '01201200',
  '00000001',
);
const face = pixels(
  [SKIN, '#ffffff', '#16110f', '#e9a0a0', '#7d665c'],
  '000000',
  '000000',
  '120021',
  '000000',
  '043340',
  '044440',
);

function leg(name: string, x: number, z: number): ModelPart {
  return {
    name,
    pivot: [x, 0.5, z],
    boxes: [{ box: [x - 0.09, 0, z - 0.09, x + 0.09, 0.5, z + 0.09], texture: SKIN }],
  };
}

/** Keyframes that turn a part about x, by these degrees in turn. */
const nod = (...degrees: number[]) => ({ rotation: degrees.map((x): Vec3 => [x, 0, 0]) });
/** And about z. */
const wag = (...degrees: number[]) => ({ rotation: degrees.map((z): Vec3 => [0, 0, z]) });

export const sheepModel: BoxModel = {
  texture: wool,
  parts: [
    { name: 'body', boxes: [{ box: [-0.4, 0.42, -0.55, 0.4, 1.08, 0.5] }] },
    {
      name: 'head',
      parent: 'body',
      pivot: [0, 0.85, 0.4],
      boxes: [
        { box: [-0.2, 0.82, 0.45, 0.2, 1.22, 0.88], texture: { all: SKIN, front: face } },
        { box: [-0.23, 1.15, 0.4, 0.23, 1.32, 0.8] },
        { box: [-0.38, 1.04, 0.55, 0.38, 1.13, 0.67], texture: SKIN },
      ],
    },
    { name: 'tail', parent: 'body', pivot: [0, 0.95, -0.6], boxes: [{ box: [-0.08, 0.7, -0.68, 0.08, 0.98, -0.55] }] },
    leg('frontLeft', 0.22, 0.32),
    leg('frontRight', -0.22, 0.32),
    leg('backLeft', 0.22, -0.36),
    leg('backRight', -0.22, -0.36),
  ],
  animations: {
    walk: {
      seconds: 0.55,
      parts: {
        frontLeft: nod(32, -32),
        frontRight: nod(-32, 32),
        backLeft: nod(-32, 32),
        backRight: nod(32, -32),
        body: wag(-2, 2),
      },
    },
    graze: { seconds: 3, parts: { head: nod(0, 70, 62, 70, 62, 70, 0), tail: wag(0, 0, 25, -25, 0) } },
    watch: { seconds: 0.5, parts: { head: nod(-10), tail: wag(30, -30) } },
  },
};

const spark = (size: number, [x, y, z]: Vec3, texture: ModelBox['texture']): ModelBox => ({
  box: [x - size, y - size, z - size, x + size, y + size, z + size],
  texture,
  glow: 0.6,
});
const scowl = pixels(
  ['#4fe0ff', '#0b1e52'],
  '0000000',
  '0100010',
  '0110110',
  '0000000',
  '0001000',
  '0001000',
  '0000000',
);
const CORE: Vec3 = [0, 0.4, 0];

export const wispModel: BoxModel = {
  parts: [
    { name: 'core', pivot: CORE, boxes: [spark(0.22, CORE, { all: '#4fe0ff', front: scowl })] },
    { name: 'tail', parent: 'core', pivot: CORE, boxes: [spark(0.14, [0, 0.68, -0.15], '#3aa0ff')] },
    { name: 'tip', parent: 'tail', pivot: [0, 0.7, -0.15], boxes: [spark(0.07, [0, 0.93, -0.25], '#7a6bff')] },
    {
      name: 'ring',
      parent: 'core',
      pivot: CORE,
      boxes: [
        spark(0.04, [0.5, 0.5, 0], '#c8f8ff'),
        spark(0.04, [-0.25, 0.25, 0.43], '#c8f8ff'),
        spark(0.04, [-0.25, 0.4, -0.43], '#c8f8ff'),
      ],
    },
  ],
  animations: {
    drift: {
      seconds: 1.4,
      parts: {
        core: {
          offset: [
            [0, -0.08, 0],
            [0, 0.08, 0],
          ],
        },
        tail: wag(18, -18, 18, -18),
        tip: wag(-25, 25, -25, 25),
        ring: {
          rotation: [
            [0, 0, 0],
            [0, 360, 0],
          ],
        },
      },
    },
  },
};
