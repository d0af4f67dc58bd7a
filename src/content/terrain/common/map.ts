import { clamp } from '../../../core/math';
import { hash2, toUnit } from '../../../core/random';
import { Site } from './biome';
import { BIOME_NAMES, type BiomeName } from './biome-names';
import { type Clearings, FEATURE_CELL_BLOCKS, Features } from './features/features';
import type { MapArea, MapTile } from '../../../engine/world/generator';
import { type Relief, shadeRelief } from './relief';
import { blend, type Rgb, SurfaceColours } from './surface-colours';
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

/** Beyond this a house is under a pixel wide, and a picture would hold hundreds of structures to draw. */
const MAX_ROOF_SCALE = 4;
/** A wreck that lies this deep no longer shows. */
const CLEAR_WATER_BLOCKS = 14;

/** A structure from above. It lies within `radius` of x, z along both axes. */
export interface Roofs {
  x: number;
  z: number;
  radius: number;
  /** The highest block that shows there, if it has one. The colour is `0xrrggbb`. */
  at(x: number, z: number): { y: number; colour: number } | undefined;
}

/** What is built on the land. */
export interface Built {
  places: Clearings;
  /** Each is drawn only when it is reached, so that they are not all held at once. */
  roofsNear(x: number, z: number, reach: number): Iterable<Roofs>;
}

type RoofPixels = Map<number, { y: number; colour: number }>;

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

function findRoofs(built: Built, { centreX, centreZ, side, blocksPerPixel }: PlacedRelief): RoofPixels {
  const found: RoofPixels = new Map();
  /** The rows or columns of pixels that a structure reaches, each with its block. */
  function across(centre: number, middle: number, radius: number): [pixel: number, block: number][] {
    const blocks = Array.from({ length: side }, (_, pixel) =>
      Math.floor(centre + (pixel - (side >> 1)) * blocksPerPixel),
    );
    return [...blocks.entries()].filter(([, block]) => Math.abs(block - middle) <= radius);
  }
  for (const roofs of built.roofsNear(centreX, centreZ, (side * blocksPerPixel) / 2)) {
    const columns = across(centreX, roofs.x, roofs.radius);
    for (const [row, z] of across(centreZ, roofs.z, roofs.radius)) {
      for (const [column, x] of columns) {
        const roof = roofs.at(x, z);
        if (roof) found.set(row * side + column, roof);
      }
    }
  }
  return found;
}

function surveyRelief(terrain: Terrain, relief: PlacedRelief, built?: Built): MapSummary {
  const { centreX, centreZ, side, blocksPerPixel, heights, biomes, rgba } = relief;
  const colours = new SurfaceColours(terrain);
  // First, since a part that is missing would start all this again.
  const roofs = built && findRoofs(built, relief);
  const features = new Features(terrain, undefined, built?.places);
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
    const roof = roofs?.get(pixel);
    if (roof) {
      const depth = site.waterY - roof.y;
      blend(colour, roof.colour, depth > 0 ? 0.6 * Math.max(1 - depth / CLEAR_WATER_BLOCKS, 0) : 1);
      // A path must not stand out as a ridge where its ground has been levelled.
      if (roof.y > heights[pixel] + 2) heights[pixel] = roof.y;
    } else if (blocksPerPixel <= MAX_TREE_SCALE) {
      heights[pixel] += paintCrown(features, colours, site, colour);
    } else if (site.height > site.waterY && site.slope < 1) {
      const biome = terrain.biomes[site.biome];
      const cover = built?.places.isCleared(site.x, site.z) ? 0 : biome.treeCover(site);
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
  built?: Built,
): MapTile & { summary: MapSummary } {
  const [rgba, biomes, heights] = [
    new Uint8ClampedArray(side * side * 4),
    new Uint8Array(side * side),
    new Float32Array(side * side),
  ];
  const relief = { centreX: x, centreZ: z, side, blocksPerPixel: sizeBlocks / side, heights, biomes, rgba };
  const summary = surveyRelief(terrain, relief, relief.blocksPerPixel <= MAX_ROOF_SCALE ? built : undefined);
  shadeRelief(relief);
  return { rgba: new Uint8Array(rgba.buffer), biomes, summary };
}
