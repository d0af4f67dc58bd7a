// The lazy part of the structures: all that draws them.
import type { Vec3 } from '../../../../core/coordinates';
import { Random } from '../../../../core/random';
import type { Stacks } from '../../../../engine/world/far-stack';
import type { Site } from '../../common/biome';
import type { ColumnBlocks } from '../../common/column-blocks';
import { part } from '../../common/part';
import type { Terrain } from '../../common/terrain';
import { minePart } from '../caves/mine/part';
import { Blueprint } from './drawing/blueprint';
import { finish } from './drawing/finish';
import { Frame } from './drawing/frame';
import { drawPieces } from './drawing/pieces';
import { stamp } from './drawing/stamp';
import type { DesignName, Place } from './siting/place';
import { village } from './village/village';

const farView = part(() => import('./drawing/far-view'));

type Drawer = (frame: Frame, random: Random) => void;

/** A world starts beside a village. Each other design is a part of its own, so one that stands near adds little. */
const DRAWERS: Record<DesignName, () => Drawer> = {
  village: () => village,
  mine: () => minePart().drawHeadframe,
  watchtower: part(async () => (await import('./towers/watchtower')).watchtower),
  lighthouse: part(async () => (await import('./towers/lighthouse')).lighthouse),
  spire: part(async () => (await import('./towers/spire')).spire),
  abbey: part(async () => (await import('./ruins/abbey')).abbey),
  keep: part(async () => (await import('./ruins/keep')).keep),
  circle: part(async () => (await import('./ruins/stone-circle')).stoneCircle),
  temple: part(async () => (await import('./ruins/temple')).temple),
  wreck: part(async () => (await import('./ships/wreck')).wreck),
};

/** A village's takes a megabyte or two, in every worker. */
const MAX_CACHED_BLUEPRINTS = 8;

/** The ground is final, but pieces may be left to draw. */
export function layOut(terrain: Terrain, place: Place): Blueprint {
  const plan = new Blueprint(terrain, place);
  // The place has promised that a visitor can stand there.
  const stand = plan.pillar(place.position[0], place.position[2]);
  stand.isFixed = stand.ground + 1 === place.position[1];
  DRAWERS[place.design]()(new Frame(plan, [place.x, place.y, place.z], place.turns), new Random(place.seed));
  finish(plan, plan.pillars);
  plan.prune();
  return plan;
}

export function drawBlueprint(terrain: Terrain, place: Place): Blueprint {
  const plan = layOut(terrain, place);
  drawPieces(plan);
  return plan;
}

/** Draws each structure once, and gives each column or tile its share. */
export class Builder {
  /** The one that was used last comes last. */
  private readonly drawn = new Map<number, { plan: Blueprint; lamps?: Vec3[] }>();

  constructor(private readonly terrain: Terrain) {}

  /** Moves the sites' ground to where the structure wants it. */
  level(place: Place, sites: readonly Site[]): void {
    const { plan } = this.drawingOf(place);
    for (const site of sites) {
      const pillar = isWithin(place, site) && plan.gradedAt(site.x, site.z);
      if (!pillar) continue;
      site.elevation = pillar.elevation;
      site.height = pillar.ground | 0;
      // Steep ground is bare, which a lawn should not be.
      if (pillar.isFixed && !pillar.isWet) site.slope = 0;
    }
  }

  build(place: Place, blocks: ColumnBlocks): void {
    const { plan } = this.drawingOf(place);
    const { west, north } = blocks;
    drawPieces(plan, { west, north, east: west + 15, south: north + 15 });
    for (let z = north; z < north + 16; z++) {
      for (let x = west; x < west + 16; x++) {
        const pillar = plan.find(x, z);
        if (pillar && pillar.states.length > 0) stamp(pillar, blocks);
      }
    }
  }

  /** `sites` are the middles of the cells, which are `width` wide. */
  show(place: Place, sites: readonly Site[], stacks: Stacks, width: number): void {
    const { lampsOf, showInCell } = farView();
    const drawing = this.drawingOf(place);
    const { plan } = drawing;
    drawPieces(plan);
    const lamps = (drawing.lamps ??= lampsOf(plan));
    sites.forEach((site, cell) => {
      const stack = stacks[cell];
      if (stack && isWithin(place, site)) showInCell(plan, lamps, stack, site.x - width / 2, site.z - width / 2, width);
    });
  }

  private drawingOf(place: Place): { plan: Blueprint; lamps?: Vec3[] } {
    const { drawn } = this;
    const key = place.x * 0x4000000 + place.z;
    const drawing = drawn.get(key) ?? { plan: layOut(this.terrain, place) };
    drawn.delete(key);
    drawn.set(key, drawing);
    if (drawn.size > MAX_CACHED_BLUEPRINTS) drawn.delete([...drawn.keys()][0]);
    return drawing;
  }
}

function isWithin(place: Place, { x, z }: Site): boolean {
  return Math.max(Math.abs(x - place.x), Math.abs(z - place.z)) <= place.radius;
}
