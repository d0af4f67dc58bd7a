// Draws textures side by side, tinted, and repeated where they tile: npx tsx scripts/contact-sheet.ts OUT.png [NAME...]
import { writeFileSync } from 'node:fs';
import { encode } from 'fast-png';
import { findTexture, textureNames } from '../src/engine/blocks/textures';
import { type Texture, TEXTURE_SIZE } from '../src/engine/blocks/texture';
import { loadBlockSets } from '../src/engine/blocks/block-sets';
import { registerPageContent } from '../src/apps/web/page-content';

const REPEATS = 3;
const TILED_TEXELS = TEXTURE_SIZE * REPEATS;
const GAP_TEXELS = 2;
const CELL_TEXELS = TILED_TEXELS + GAP_TEXELS;
const SHEET_WIDTH_PIXELS = 1600;
const SHEET_ASPECT = 1.3;
const BACKDROP = [58, 72, 88];

function tintOf(name: string): number[] {
  if (name.startsWith('water')) return [0x3f, 0x86, 0xd0];
  return name.endsWith('leaves') ? [0x5f, 0x9e, 0x35] : [0x7f, 0xb2, 0x4a];
}

/** Sprites and the player are shown once, enlarged. */
function tiles(name: string, { color }: Texture): boolean {
  const hasHoles = color.some((value, index) => index % 4 === 3 && value === 0);
  return /_leaves$|^(kelp_plant|sugar_cane|cactus_side)$/.test(name) || !(hasHoles || name.startsWith('player_'));
}

function shownColor({ color, surface }: Texture, x: number, y: number, tint: number[]): number[] {
  const offset = (y * TEXTURE_SIZE + x) * 4;
  const alpha = color[offset + 3] / 255;
  const tintShare = surface[offset] / 255;
  return BACKDROP.map((behind, channel) => {
    const tinted = color[offset + channel] * (1 - tintShare + (tintShare * tint[channel]) / 255);
    return Math.round(tinted * alpha + behind * (1 - alpha));
  });
}

function drawSheet(names: readonly string[]): Uint8Array {
  const columns = Math.ceil(Math.sqrt(names.length * SHEET_ASPECT));
  const zoom = Math.max(1, Math.floor(SHEET_WIDTH_PIXELS / (columns * CELL_TEXELS)));
  const cellPixels = CELL_TEXELS * zoom;
  const width = columns * cellPixels;
  const height = Math.ceil(names.length / columns) * cellPixels;
  const data = new Uint8Array(width * height * 3);
  names.forEach((name, index) => {
    const texture = findTexture(name);
    const tint = tintOf(name);
    const pixelsPerTexel = tiles(name, texture) ? zoom : zoom * REPEATS;
    const texelAt = (pixel: number): number => Math.floor(pixel / pixelsPerTexel) % TEXTURE_SIZE;
    const left = (index % columns) * cellPixels + zoom;
    const top = Math.floor(index / columns) * cellPixels + zoom;
    for (let y = 0; y < TILED_TEXELS * zoom; y++) {
      for (let x = 0; x < TILED_TEXELS * zoom; x++) {
        data.set(shownColor(texture, texelAt(x), texelAt(y), tint), ((top + y) * width + left + x) * 3);
      }
    }
  });
  return encode({ width, height, data, channels: 3 });
}

const [outputPath, ...chosen] = process.argv.slice(2);
if (!outputPath) {
  console.error('Usage: npx tsx scripts/contact-sheet.ts OUT.png [NAME...]');
  process.exit(2);
}
registerPageContent();
await loadBlockSets();
writeFileSync(outputPath, drawSheet(chosen.length > 0 ? chosen : textureNames()));
