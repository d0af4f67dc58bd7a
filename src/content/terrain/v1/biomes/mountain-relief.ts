import { smoothstep, wrap } from '../../../../core/math';
import { Fbm } from '../../../../core/noise';
import { Cellular } from '../../../../core/noise-cellular';
import { hashText } from '../../../../core/random';
import type { ShapedBiome } from './shaped-biome';

const FOOT_Y = 144;
/** Bends the ridges, which the noise alone would draw as smooth arcs. */
const WARP_BLOCKS = 9;
const RISE_BLOCKS = 124;
const LEDGE_SPACING_BLOCKS = 17;
const BUTTRESS_WIDTH_BLOCKS = 27;
const BUTTRESS_HEIGHT_BLOCKS = 15;
const CRAG_WIDTH_BLOCKS = 8;
const CRAG_HEIGHT_BLOCKS = 6;

/** 1 along the noise's zero line, falling away on both sides of a sharp crest. */
function ridge(noise: number): number {
  return 1 - (1.9 * Math.abs(noise)) / (1 + 0.6 * Math.abs(noise));
}

/** What to add to a height to break an even face into cliffs and the shelves between them, where snow and turf lodge. */
function ledge(height: number): number {
  const along = wrap(height / LEDGE_SPACING_BLOCKS, 1);
  return 0.7 * LEDGE_SPACING_BLOCKS * (smoothstep(0.25, 0.75, along) - along);
}

/** The mountains' height field: cubed ridge noise, split into buttresses, ledges and crags. */
export function createMountainRelief(seed: number): ShapedBiome['elevation'] {
  const summits = new Fbm(seed, 'summits', 205);
  const spurs = new Fbm(seed, 'spurs', 72);
  const ribs = new Fbm(seed, 'ribs', 25, 2);
  const warpX = new Fbm(seed, 'range warp x', 80, 2);
  const warpZ = new Fbm(seed, 'range warp z', 80, 2);
  const buttresses = new Cellular(hashText('buttresses', seed));
  const crags = new Cellular(hashText('crags', seed));

  return (x, z, claim) => {
    const warp = warpX.at(x, z);
    const u = x + WARP_BLOCKS * warp;
    const v = z + WARP_BLOCKS * warpZ.at(x, z);
    const rib = ribs.at(u, v);
    const crest = 0.56 + 0.28 * ridge(summits.at(u, v)) + 0.135 * ridge(spurs.at(u, v)) + 0.03 * ridge(rib);
    // The cube sharpens the crests and leaves the valleys broad.
    const rise = crest * crest * crest * (0.1 + 1.25 * smoothstep(0.15, 3, claim));
    // The tallest summits are reined in, but not so hard that they turn into domes.
    const squared = rise * rise;
    let height = (RISE_BLOCKS * rise) / Math.sqrt(Math.sqrt(1 + 0.32 * squared * squared));
    const rockiness = smoothstep(6, 24, height);
    if (rockiness === 0) return FOOT_Y + height;

    // An even slope turns into a regular staircase of blocks. Each Voronoi cell stands out by its own amount, and the
    // seams between cells are gullies.
    const seam = buttresses.gap((u + 3 * rib) / BUTTRESS_WIDTH_BLOCKS, (v - 3 * rib) / BUTTRESS_WIDTH_BLOCKS);
    const buttress = (0.25 + 0.75 * buttresses.roll) * smoothstep(0, 0.4, seam) + 0.3 * seam - 0.4;
    height += rockiness * BUTTRESS_HEIGHT_BLOCKS * buttress;
    // Each crag has its ledges at its own level, so that none runs round the mountain like a contour line.
    crags.gap(u / CRAG_WIDTH_BLOCKS, v / CRAG_WIDTH_BLOCKS);
    const crag = CRAG_HEIGHT_BLOCKS * (crags.roll - 0.5);
    const shelf = ledge(height + crag + 14 * warp + LEDGE_SPACING_BLOCKS * buttresses.roll);
    return FOOT_Y + height + rockiness * (shelf + crag * smoothstep(8, 44, height));
  };
}
