import { hash2, toUnit } from '../../../../core/random';
import { FarLight, plainRun, type Stack, type Stacks } from '../../../../engine/world/far-stack';
import { cellBlocks, type Tile, tileBlocks } from '../../../../engine/world/far-tiles';
import { FAR_KIND, FarKind } from '../../../../engine/blocks/far-look';
import type { Site } from '../../common/biome';
import type { ColumnBlocks } from '../../common/column-blocks';
import type { Buildings } from '../../common/far/survey-tile';
import type { Built, Roofs } from '../../common/map';
import { BLOCK } from '../../common/palette';
import { part } from '../../common/part';
import type { Terrain } from '../../common/terrain';
import type { Builder } from './builder';
import { isInClearing, type Place } from './siting/place';
import { Places } from './siting/places';

const drawing = part(() => import('./builder'), ['village']);
const mapView = part(() => import('./drawing/map-view'), ['village']);

/** Coarser tiles hold too many structures to draw, and show a sketch of each. */
const LAST_DRAWN_LEVEL = 3;
/** In coarser ones still, a cell is wider than any tower is tall. */
const LAST_SKETCHED_LEVEL = 5;
/** The share of a sketched village's cells that hold a house. */
const HOUSED_SHARE = 0.45;

/** Villages, ruins, towers and shipwrecks. */
export class Structures implements Buildings, Built {
  readonly places: Places;
  private loaded?: Builder;

  constructor(private readonly terrain: Terrain) {
    this.places = new Places(terrain);
  }

  /** Before a column's ground is laid. */
  levelColumn(sites: readonly Site[]): void {
    for (const place of this.places.near(sites[0].x + 8, sites[0].z + 8, 8)) this.builder().level(place, sites);
  }

  /** After all else in the column. */
  build(blocks: ColumnBlocks): void {
    for (const place of this.places.near(blocks.west + 8, blocks.north + 8, 8)) this.builder().build(place, blocks);
  }

  levelTile(tile: Tile, sites: readonly Site[]): void {
    if (tile.level <= LAST_DRAWN_LEVEL) for (const place of this.inTile(tile)) this.builder().level(place, sites);
  }

  show(tile: Tile, sites: readonly Site[], stacks: Stacks): void {
    if (tile.level > LAST_SKETCHED_LEVEL) return;
    const width = cellBlocks(tile.level);
    for (const place of this.inTile(tile)) {
      sites.forEach((site, cell) => {
        const stack = stacks[cell];
        if (!stack || width < 8 || !isInClearing(place, site.x, site.z)) return;
        // Cells this wide have their trees by chance, which knows nothing of clearings.
        stack.runs = stack.runs.filter(({ state }) => FAR_KIND[state] !== FarKind.leaves);
        if (tile.level > LAST_DRAWN_LEVEL) sketch(place, site, stack, width);
      });
      if (tile.level <= LAST_DRAWN_LEVEL) this.builder().show(place, sites, stacks, width);
    }
  }

  *roofsNear(x: number, z: number, reach: number): Iterable<Roofs> {
    for (const place of this.places.near(x, z, reach)) yield mapView().roofsOf(this.terrain, place);
  }

  private inTile({ level, x, z }: Tile): Place[] {
    const side = tileBlocks(level);
    return this.places.near((x + 0.5) * side, (z + 0.5) * side, side / 2);
  }

  private builder(): Builder {
    return (this.loaded ??= new (drawing().Builder)(this.terrain));
  }
}

/** A box with a light near its top, for the tallest part and for some of a village's houses. */
function sketch(
  { kind, top, height, biome, seed }: Place,
  { x, z }: Site,
  { runs, waterY }: Stack,
  width: number,
): void {
  const ground = runs[0].top;
  const isTallest = [top[0] - x, top[2] - z].every((offset) => offset >= -width / 2 && offset < width / 2);
  const isHouse = kind === 'village' && waterY === null && toUnit(hash2(seed, x, z)) < HOUSED_SHARE;
  if (isTallest ? height < width / 2 : !isHouse) return;
  const roof = isTallest ? Math.max(top[1] - 2, ground + 8) : ground + 7;
  const stone = biome === 'desert' ? BLOCK.sandstone : isTallest ? BLOCK.andesite : BLOCK.brown_terracotta;
  runs.unshift({ ...plainRun(roof, roof - 4, stone), light: FarLight.lamp }, plainRun(roof - 4, ground, stone));
}
