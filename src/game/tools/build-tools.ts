import type { Build } from '../../api/building';
import { lookDirection } from '../../core/camera';
import { type Bounds, boundsBetween, boundsFrom, sizeOfBounds, type Vec3, WORLD_LIMIT } from '../../core/coordinates';
import { fetched } from '../../core/fetched';
import { InputError } from '../../core/input-error';
import { clamp } from '../../core/math';
import { SingleFlight } from '../../core/single-flight';
import { Store } from '../../core/store';
import type { Action } from '../../client/shell';
import { DOUBLE_PRESS_MS } from '../ui/repeat-filter';
import { checkSelection } from '../../engine/world/check-box';
import type { ChosenFiles } from '../../io/chosen-files';
import type { Workbench } from './workbench';

/** As far as `Game.target` sees. */
const REACH_BLOCKS = 32;

export interface Pasting {
  name: string;
  size: Vec3;
  quarterTurns: number;
  mirrors: boolean;
  withAir: boolean;
  /** Null if it has none. */
  withBiomes: boolean | null;
  /** Blocks above where it would rest. */
  lift: number;
  /** It stays where it is, so that the player can walk round it. */
  isPinned: boolean;
}

function countBlocks(count: number): string {
  return `${count.toLocaleString('en')} ${count === 1 ? 'block' : 'blocks'}`;
}

/** The aim, and a build that follows it, may reach past the edge of the world. */
function withinLimit(cell: Vec3): Vec3 {
  return cell.map((value) => clamp(value, -WORLD_LIMIT, WORLD_LIMIT)) as Vec3;
}

interface ToolState {
  /** The first corner of a selection, while the second is being chosen. */
  corner: Vec3 | null;
  selection: Bounds | null;
  pasting: Pasting | null;
  /** The Minecraft release to export for, if it is not the source's. */
  exportVersion?: string;
}

/** Selects boxes, exports and copies them, and pastes builds. */
export class BuildTools extends Store<ToolState> {
  /** A photo shows neither a selection nor what is being pasted, and both are there again after it. */
  isHidden = false;
  /** Where the least corner of the build would rest. */
  private resting: Vec3 = [0, 0, 0];
  private build: Build | null = null;
  private readonly jobs = new SingleFlight();
  private pastedAtMs = -Infinity;

  constructor(private readonly bench: Workbench) {
    super({ corner: null, selection: null, pasting: null });
    bench.game.on('frame', () => this.arrange());
  }

  /** Returns whether the action was the tools'. */
  press(action: Action): boolean {
    const report = (outcome: Promise<unknown>): void => this.bench.report(outcome);
    const once = (name: string, job: () => Promise<unknown>): void => report(this.jobs.run(name, job));
    const { pasting, selection } = this.value;
    // The second half of a double click must not place a block on what the first has pasted.
    if (action === 'place' && performance.now() - this.pastedAtMs < DOUBLE_PRESS_MS) return true;
    const actions: Partial<Record<Action, () => unknown>> = pasting
      ? {
          place: () => once('paste', () => this.paste()),
          break: () => this.adjust({ isPinned: !pasting.isPinned }),
          rotate: () => report(this.turn({ quarterTurns: (pasting.quarterTurns + 1) & 3 })),
          mirror: () => report(this.turn({ mirrors: !pasting.mirrors })),
          previousSlot: () => this.adjust({ lift: pasting.lift + 1 }),
          nextSlot: () => this.adjust({ lift: pasting.lift - 1 }),
        }
      : {
          select: () => report(this.markCorner()),
          ...(selection && {
            export: () => once('export', () => this.exportSelection()),
            copy: () => once('copy', () => this.copySelection()),
            revert: () => once('revert', () => this.revertSelection()),
          }),
        };
    const act = action === 'putAway' ? () => this.putAway() : actions[action];
    act?.();
    return act !== undefined;
  }

  /** Throws, and keeps the last selection, if the box is too large. */
  select(from: Vec3, to: Vec3): string {
    const world = this.bench.game.world();
    const [a, b] = [from, to].map(([x, y, z]): Vec3 => [x, clamp(y, world.minY, world.maxY), z]);
    const selection = boundsBetween(a, b);
    checkSelection(world, selection);
    this.putAway();
    this.update({ selection });
    return `Selected ${sizeOfBounds(selection).join(' × ')} blocks`;
  }

  async markCorner(): Promise<unknown> {
    const { corner } = this.value;
    if (corner) return this.select(corner, this.aimedAt().cell);
    return this.update({ corner: this.aimedAt().cell, selection: null });
  }

  async exportSelection(version = this.value.exportVersion): Promise<string> {
    const box = this.selected();
    return (await import('./export-box')).exportBox(this.bench, box, version);
  }

  chooseExportVersion(exportVersion: string | undefined): void {
    this.update({ exportVersion });
  }

  async copySelection(): Promise<void> {
    const { low, high } = this.selected();
    this.startPasting(
      'the copy',
      await this.bench.runChange('Copying', (task) => this.bench.game.copy(low, high, task)),
    );
  }

  /** Takes the player's edits out of the selection. */
  async revertSelection(): Promise<string> {
    const { low, high } = this.selected();
    const { blockCount, hasChanged } = await this.bench.runChange('Reverting', (task) =>
      this.bench.game.revert(low, high, task),
    );
    if (blockCount > 0) return `Reverted ${countBlocks(blockCount)}`;
    return hasChanged ? 'Reverted the entities and biomes there' : 'Nothing there differs from the original';
  }

  /** Returns what the player should know of the file. */
  async pasteFile(files: ChosenFiles): Promise<string | undefined> {
    const { blobOf } = await fetched(import('../../compat/loading/fetch-files'));
    const all = await Promise.all(files.entries.map(async (entry) => new File([await blobOf(entry)], entry.path)));
    const { describeFindings } = await fetched(import('../files/describe-findings'));
    const file = files.isFolder ? all : all[0];
    const build = await this.bench.runChange('Reading', (task) => this.bench.game.readSchematic(file, task));
    this.startPasting(files.name, build);
    return (build.findings && describeFindings(build.findings).join(' ').slice(0, 400)) || undefined;
  }

  adjust(changes: Partial<Pasting>): void {
    const { pasting } = this.value;
    if (pasting) this.update({ pasting: { ...pasting, ...changes } });
  }

  async turn(changes: Partial<Pick<Pasting, 'quarterTurns' | 'mirrors'>>): Promise<void> {
    this.adjust(changes);
    const { build } = this;
    if (!build || !this.value.pasting) return;
    const { quarterTurns, mirrors } = this.value.pasting;
    await build.turn({ quarterTurns, mirrors });
    if (build !== this.build) return;
    const { size } = build;
    // A pinned build turns about its middle.
    const before = this.value.pasting.size;
    this.resting = this.resting.map((value, axis) =>
      axis === 1 ? value : value + (before[axis] >> 1) - (size[axis] >> 1),
    ) as Vec3;
    this.adjust({ size });
  }

  async paste(): Promise<string | undefined> {
    const { build } = this;
    const { pasting } = this.value;
    if (!build || !pasting) return undefined;
    const [at, options] = [
      this.cornerOf(pasting),
      { withAir: pasting.withAir, withBiomes: pasting.withBiomes ?? true },
    ];
    this.pastedAtMs = performance.now();
    this.adjust({ isPinned: true });
    const count = await this.bench.runChange('Pasting', (task) => build.paste(at, { ...options, ...task }));
    this.putAway();
    return `Pasted ${countBlocks(count)}`;
  }

  putAway(): void {
    this.build?.preview(null);
    this.build = null;
    this.update({ corner: null, selection: null, pasting: null });
  }

  private arrange(): void {
    if (this.isHidden) return this.build?.preview(null);
    const { corner, selection, pasting } = this.value;
    const outline = (from: Vec3, to: Vec3): void => this.bench.game.outlineBox(withinLimit(from), withinLimit(to));
    if (corner) outline(corner, this.aimedAt().cell);
    if (selection) outline(selection.low, selection.high);
    if (!pasting) return;
    if (!pasting.isPinned) this.resting = this.restingPlace(pasting.size);
    const { low, high } = boundsFrom(this.cornerOf(pasting), pasting.size);
    this.build?.preview(withinLimit(low));
    outline(low, high);
  }

  private selected(): Bounds {
    if (!this.value.selection) throw new InputError('Nothing is selected. Mark two corners, or use /select.');
    return this.value.selection;
  }

  private startPasting(name: string, build: Build): void {
    this.putAway();
    this.build = build;
    const pasting: Pasting = {
      name,
      size: build.size,
      quarterTurns: 0,
      mirrors: false,
      withAir: false,
      withBiomes: build.hasBiomes || null,
      lift: 0,
      isPinned: false,
    };
    this.update({ pasting });
  }

  private cornerOf({ lift }: Pasting): Vec3 {
    return [this.resting[0], this.resting[1] + lift, this.resting[2]];
  }

  /** The block that is aimed at and the cell before it or, with none in reach, a cell in the air for both. */
  private aimedAt(): { cell: Vec3; before: Vec3 } {
    const { game } = this.bench;
    const hit = game.target({ reach: REACH_BLOCKS, solidOnly: true });
    if (hit) return { cell: hit.position, before: hit.position.map((value, axis) => value + hit.normal[axis]) as Vec3 };
    const { position, yaw, pitch } = game.player();
    const cell = lookDirection(yaw, pitch).map((part, axis) => Math.floor(position[axis] + part * 8)) as Vec3;
    return { cell, before: cell };
  }

  /** With the middle of its near side where the player aims, so that it never stands round them. */
  private restingPlace(size: Vec3): Vec3 {
    const ahead = lookDirection(Math.round(this.bench.game.player().yaw / 90) * 90, 0).map(Math.round);
    return this.aimedAt().before.map((value, axis) => {
      if (axis === 1 || ahead[axis] > 0) return value;
      return value - (ahead[axis] < 0 ? size[axis] - 1 : size[axis] >> 1);
    }) as Vec3;
  }
}
