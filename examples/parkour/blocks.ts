// The course's own blocks. Their textures are painted here, but a texture can as well be the URL of a picture.
import type { BlockOptions } from 'sunhewn';

/** Paints 16 by 16 texels, with a little grain. `rim` is 0 at the edge, and 7 in the middle. */
function paint(colorAt: (x: number, y: number, rim: number) => string): OffscreenCanvas {
  const canvas = new OffscreenCanvas(16, 16);
  const context = canvas.getContext('2d')!;
  for (let y = 0; y < 16; y++) {
    for (let x = 0; x < 16; x++) {
      for (const color of [colorAt(x, y, Math.min(x, y, 15 - x, 15 - y)), `rgb(0 0 0 / ${Math.random() * 6}%)`]) {
        context.fillStyle = color;
        context.fillRect(x, y, 1, 1);
      }
    }
  }
  return canvas;
}

const diamond = (x: number, y: number) => Math.abs(x - 7.5) + Math.abs(y - 7.5);
/** Near 0 along wavy lines, which carry on from each block to the next. */
const veins = (x: number, y: number) =>
  Math.abs(Math.sin((x * Math.PI) / 8 + Math.sin((y * Math.PI) / 4)) + Math.cos((y * Math.PI) / 8));

const marble = paint((x, y, rim) => (rim === 0 ? '#c9bba6' : rim === 2 ? '#e0d5c3' : '#f3ecdf'));
const rune = (color: string, ground: string) =>
  paint((x, y, rim) => (rim === 0 || [1, 2, 5, 6].includes(diamond(x, y)) ? color : ground));

export const blocks: BlockOptions[] = [
  { name: 'parkour:marble', texture: marble, gloss: 0.3 },
  { name: 'parkour:checkpoint', texture: rune('#5ff0e0', '#1d5f78'), light: [2, 9, 10] },
  { name: 'parkour:reached', texture: rune('#ffe07a', '#b8741f'), light: [11, 9, 3] },
  {
    name: 'parkour:bounce',
    texture: {
      all: paint((x, y) => (y < 4 ? '#ff5fa8' : y % 3 === 0 ? '#ffd9ec' : '#6b2a63')),
      top: paint((x, y) => (Math.round(Math.hypot(x - 7.5, y - 7.5)) % 4 === 2 ? '#ffd9ec' : '#ff5fa8')),
    },
    light: [9, 2, 6],
  },
  {
    name: 'parkour:ice',
    texture: paint((x, y, rim) => (rim === 0 || (rim > 2 && (x + y) % 7 === 0) ? '#dff6ff' : '#84cdf5')),
    slipperiness: 0.97,
    gloss: 0.9,
  },
  { name: 'parkour:crumble', texture: paint((x, y) => (veins(x, y) < 0.2 ? '#7a4a26' : '#e0ac69')) },
  { name: 'parkour:cracked', texture: paint((x, y) => (veins(x, y) < 0.5 ? '#3d2214' : '#c47f42')) },
  {
    name: 'parkour:lava',
    texture: paint((x, y) => (veins(x, y) < 0.15 ? '#ffb02e' : veins(x, y) < 0.7 ? '#f2590f' : '#c2300b')),
    light: [14, 6, 1],
  },
  { name: 'parkour:finish', texture: paint((x, y) => (x < 8 === y < 8 ? '#fbf7ee' : '#2b2d42')), gloss: 0.5 },
  {
    name: 'parkour:gold',
    texture: paint((x, y, rim) => (rim === 0 ? '#d9961f' : rim === 1 ? '#fff0a8' : '#ffcf40')),
    light: [10, 8, 2],
    gloss: 0.7,
  },
];
