// Schematics with more signs and banners than any real build has.
import { PATTERNS } from '../../src/content/blocks/furnishings/art/banner-patterns';
import { DYE_BY_ID } from '../../src/compat/java/state-text';
import { nbtFile } from './minecraft-nbt';
import { cellsOf, sponge } from './minecraft-schematics';

/** A stone wall, with `block` all over its south face. `dataAt` is given each one's number, from the bottom left. */
function wall(width, height, block, Id, dataAt) {
  const cells = cellsOf([width, height, 2]);
  const entities = cells
    .filter(([, , z]) => z === 1)
    .map((cell, index) => ({ Id, Pos: Int32Array.from(cell), Data: dataAt(index) }));
  const states = cells.map(([, , z]) => (z ? `minecraft:${block}[facing=south]` : 'minecraft:stone'));
  return nbtFile(sponge(3, [width, height, 2], states, { entities, more: { DataVersion: 3953 } }));
}

/** `lineAt` is given each line's number among all, and returns a text component. */
export function signWall(width, height, lineAt) {
  return wall(width, height, 'birch_wall_sign', 'minecraft:sign', (sign) => ({
    front_text: { messages: [0, 1, 2, 3].map((line) => JSON.stringify(lineAt(sign * 4 + line))) },
  }));
}

export const hexLine = (line) => ({
  text: `Lot ${line} $${line % 97}`,
  color: `#${(Math.imul(line + 1, 0x9e3779) >>> 0).toString(16).padStart(8, '0').slice(2)}`,
});

/** They run through 20,000 different characters. */
export const chineseLine = (line) =>
  String.fromCodePoint(...Array.from({ length: 10 }, (_, at) => 0x4e00 + ((line * 10 + at) % 20_000)));

/** No two are alike. */
export function bannerWall(width, height) {
  const patterns = [...PATTERNS.keys()].filter((name) => name !== 'base');
  return wall(width, height, 'white_wall_banner', 'minecraft:banner', (banner) => ({
    patterns: [banner, banner * 7 + Math.floor(banner / 672)].map((number) => ({
      pattern: patterns[number % patterns.length],
      color: DYE_BY_ID[Math.floor(number / patterns.length + banner) % 16],
    })),
  }));
}
