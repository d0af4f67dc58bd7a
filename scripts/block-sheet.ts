// Draws block states side by side, each from the south-east and the north-west, and prints their names row by row:
//   npx tsx scripts/block-sheet.ts OUT.png STATE...
import { writeFileSync } from 'node:fs';
import { encode } from 'fast-png';
import { BAKED_STATES } from '../src/engine/blocks/baked-states';
import { parseState, STATES } from '../src/engine/blocks/states';
import { Sheet } from './support/draw-quads';
import { loadBlockSets } from '../src/engine/blocks/block-sets';
import { registerPageContent } from '../src/apps/web/page-content';

const SHEET_WIDTH_PIXELS = 1760;

const [outputPath, ...names] = process.argv.slice(2);
registerPageContent();
await loadBlockSets();

const columns = Math.min(Math.ceil(Math.sqrt(names.length * 0.8)), 8);
const viewPixels = Math.floor(SHEET_WIDTH_PIXELS / Math.max(columns, 3) / 2);
const rowPixels = Math.floor(viewPixels * 1.1);
const sheet = new Sheet(viewPixels * columns * 2, rowPixels * Math.ceil(names.length / columns));
names.forEach((name, index) => {
  const state = parseState(name);
  const { quads, model } = BAKED_STATES[state].variants[0];
  const showsBacks = STATES[state].block.layer === 'cutout' && !model.oneSided;
  const [column, row] = [index % columns, Math.floor(index / columns)];
  for (const [view, side] of [1, -1].entries())
    sheet.draw(
      quads,
      [(column * 2 + view + 0.5) * viewPixels, (row + 0.5) * rowPixels],
      viewPixels * 0.66,
      side,
      showsBacks,
    );
  if (column === 0) console.log(names.slice(index, index + columns).join('  '));
});
writeFileSync(outputPath, encode({ ...sheet, channels: 3 }));
