import { clamp } from '../../../core/math';
import { hash2, toUnit } from '../../../core/random';
import { Site } from './biome';
import { BIOME_NAMES, type BiomeName } from './biome-names';
import { FEATURE_CELL_BLOCKS, Features } from './features/features';
import type { MapArea, MapTile } from '../../../engine/world/generator';
import { type Relief, shadeRelief } from './relief';
import { type Rgb, SurfaceColours } from './surface-colours';
import type { Terrain } from './terrain';

export interface MapSummary {
  /** Shares of the area, from 0 to 1. */
  biomes: Record<BiomeName, number>;
  water: number;
  /** The y of the lowest and highest ground, lake beds included. */
  minHeight: number;
  maxHeight: number;
}

/** At this many blocks a pixel or fewer, trees are drawn one by one. Beyond it, woods are a wash of colour. */
const MAX_TREE_SCALE = 2;

interface PlacedRelief extends Relief {
  centreX: number;
  centreZ: number;
  biomes: Uint8Array;
}

/** Colours in the crown over a site, if there is one, and gives its height above the ground. */
function paintCrown(features: Features, colours: SurfaceColours, site: Site, colour: Rgb): number {
  let highest = 0;
  let leaves = 0;
  for (let neighbour = 0; neighbour < 9; neighbour++) {
    const tree = features.inCell(
      Math.floor(site.x / FEATURE_CELL_BLOCKS) + (neighbour % 3) - 1,
      Math.floor(site.z / FEATURE_CELL_BLOCKS) + Math.floor(neighbour / 3) - 1,
    );
    if (!tree?.shape.crown) continue;
    const { radius } = tree.shape.crown;
    const room = radius * radius - (tree.x - site.x) * (tree.x - site.x) - (tree.z - site.z) * (tree.z - site.z);
    if (room > highest) [highest, leaves] = [room, tree.shape.crown.leaves];
  }
  if (highest > 0) colours.leaves(site, leaves, 1, colour);
  return Math.sqrt(highest) * 0.8;
}

function surveyRelief(terrain: Terrain, relief: PlacedRelief): MapSummary {
  const { centreX, centreZ, side, blocksPerPixel, heights, biomes, rgba } = relief;
  const colours = new SurfaceColours(terrain);
  const features = new Features(terrain);
  const site = new Site();
  const colour: Rgb = [0, 0, 0];
  const biomePixels = terrain.biomes.map(() => 0);
  let [waterPixels, minHeight, maxHeight] = [0, Infinity, -Infinity];
  // Not rounded to whole blocks: uneven steps would shade as a grid.
  const toBlock = (pixel: number): number => (pixel - (side >> 1)) * blocksPerPixel;

  for (let pixel = 0; pixel < heights.length; pixel++) {
    terrain.sketchAt(
      centreX + toBlock(pixel % side),
      centreZ + toBlock(Math.floor(pixel / side)),
      blocksPerPixel,
      site,
    );
    biomes[pixel] = site.biome;
    biomePixels[site.biome]++;
    if (site.height < site.waterY) waterPixels++;
    minHeight = Math.min(minHeight, site.height);
    maxHeight = Math.max(maxHeight, site.height);

    colours.ground(site, colour);
    heights[pixel] = Math.max(site.elevation, site.waterY);
    if (blocksPerPixel <= MAX_TREE_SCALE) {
      heights[pixel] += paintCrown(features, colours, site, colour);
    } else if (site.height > site.waterY && site.slope < 1) {
      const biome = terrain.biomes[site.biome];
      const cover = biome.treeCover(site);
      const crown = cover > 0.02 ? biome.tree(site, 0.5).crown : undefined;
      if (crown) colours.leaves(site, crown.leaves, clamp(cover * (1.15 + 0.5 * site.patch), 0, 1), colour);
    } else if (site.height < site.waterY) {
      const floe = terrain.biomes[site.biome].inWater?.(site, toUnit(hash2(terrain.seed, site.x, site.z)))?.crown;
      if (floe) colours.leaves(site, floe.leaves, 0.8, colour);
    }
    rgba.set(colour, pixel * 4);
    rgba[pixel * 4 + 3] = 255;
  }

  const shares = biomePixels.map((pixels, biome) => [BIOME_NAMES[biome], pixels / heights.length]);
  return {
    biomes: Object.fromEntries(shares) as MapSummary['biomes'],
    water: waterPixels / heights.length,
    minHeight,
    maxHeight,
  };
}

/** Seen from above, with north at the top. */
export function drawArea(
  terrain: Terrain,
  { x, z, sizeBlocks, sidePixels: side }: MapArea,
): MapTile & { summary: MapSummary } {
  const [rgba, biomes, heights] = [
    new Uint8ClampedArray(side * side * 4),
    new Uint8Array(side * side),
    new Float32Array(side * side),
  ];
  const relief = { centreX: x, centreZ: z, side, blocksPerPixel: sizeBlocks / side, heights, biomes, rgba };
  const summary = surveyRelief(terrain, relief);
  shadeRelief(relief);
  return { rgba: new Uint8Array(rgba.buffer), biomes, summary };
}
