import { lookDirection } from '../../core/camera';
import { type Bounds, boundsBetween, boundsFrom, sizeOfBounds, type Vec3 } from '../../core/coordinates';
import { FACE_NORMALS } from '../../core/faces';
import { InputError } from '../../core/input-error';
import { clamp } from '../../core/math';
import { SingleFlight } from '../../core/single-flight';
import { Store } from '../../core/store';
import type { Action } from '../../client/input/bindings';
import { DOUBLE_PRESS_MS } from '../ui/repeat-filter';
import { raycast } from '../../engine/physics/raycast';
import type { ChosenFiles } from '../../io/chosen-files';
import { describeFindings } from '../files/describe-findings';
import type { Viewer } from '../../client/view/viewer';
import { addBoxOutline } from '../../client/player/visuals/outline';
import type { Workbench } from './workbench';

/** The page knows the blocks this far from the player. */
const REACH_BLOCKS = 32;
/** The largest schematic that is promised to open. */
const MAX_SELECTION: Vec3 = [1000, 4096, 1000];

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
  /** Where the least corner of the build would rest. */
  private resting: Vec3 = [0, 0, 0];
  /** How to fill a new host's clipboard, and how many hosts had been replaced when it was last filled. */
  private filling: { refill(): Promise<unknown>; replacements: number } | null = null;
  private readonly jobs = new SingleFlight();
  private pastedAtMs = -Infinity;

  constructor(private readonly bench: Workbench) {
    super({ corner: null, selection: null, pasting: null });
    bench.viewer.events.on('cleared', () => bench.report(this.showPasting()));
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
    const { minY, maxY } = this.bench.viewer.nearby;
    const [a, b] = [from, to].map(([x, y, z]): Vec3 => [x, clamp(y, minY, maxY), z]);
    const selection = boundsBetween(a, b);
    const size = sizeOfBounds(selection);
    if (size.some((side, axis) => side > MAX_SELECTION[axis]))
      throw new InputError(`that is ${size[0]} by ${size[2]} blocks, and a selection may be 1,000 by 1,000`);
    this.putAway();
    this.update({ selection });
    return `Selected ${size.join(' × ')} blocks`;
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
    const box = this.selected();
    await this.fillClipboard(
      'Copying',
      (onProgress) => this.host.ask('copy', box, onProgress),
      (build) => this.host.ask('restoreClipboard', build),
    );
    await this.startPasting('the copy');
  }

  /** Takes the player's edits out of the selection. */
  async revertSelection(): Promise<string> {
    const box = this.selected();
    const { blockCount, hasChanged } = await this.bench.runChange('Reverting', (onProgress) =>
      this.host.ask('revert', box, onProgress),
    );
    if (blockCount > 0) return `Reverted ${countBlocks(blockCount)}`;
    return hasChanged ? 'Reverted the entities and biomes there' : 'Nothing there differs from the original';
  }

  /** Returns what the player should know of the file. */
  async pasteFile(files: ChosenFiles): Promise<string | undefined> {
    const findings = await this.fillClipboard(
      'Reading',
      (onProgress) => this.host.ask('loadClipboard', files, onProgress),
      () => this.host.ask('loadClipboard', files),
    );
    await this.startPasting(files.name);
    return describeFindings(findings).join(' ').slice(0, 400) || undefined;
  }

  adjust(changes: Partial<Pasting>): void {
    const { pasting } = this.value;
    if (pasting) this.update({ pasting: { ...pasting, ...changes } });
  }

  async turn(changes: Partial<Pick<Pasting, 'quarterTurns' | 'mirrors'>>): Promise<void> {
    this.adjust(changes);
    if (!this.value.pasting) return;
    const { quarterTurns, mirrors } = this.value.pasting;
    const { size, hasBiomes, meshes } = await this.host.ask('turnClipboard', { quarterTurns, mirrors });
    if (!this.value.pasting) return;
    // A pinned build turns about its middle.
    const before = this.value.pasting.size;
    this.resting = this.resting.map((value, axis) =>
      axis === 1 ? value : value + (before[axis] >> 1) - (size[axis] >> 1),
    ) as Vec3;
    this.bench.viewer.renderer.store.showPreview(meshes);
    this.adjust({ size, withBiomes: hasBiomes ? (this.value.pasting.withBiomes ?? true) : null });
  }

  async paste(): Promise<string | undefined> {
    const { pasting } = this.value;
    if (!pasting) return undefined;
    const ask = { at: this.cornerOf(pasting), withAir: pasting.withAir, withBiomes: pasting.withBiomes ?? true };
    this.pastedAtMs = performance.now();
    this.adjust({ isPinned: true });
    const count = await this.bench.runChange('Pasting', (onProgress) => this.host.ask('paste', ask, onProgress));
    this.putAway();
    return `Pasted ${countBlocks(count)}`;
  }

  putAway(): void {
    this.bench.viewer.renderer.store.showPreview([]);
    this.update({ corner: null, selection: null, pasting: null });
  }

  /** Call each frame, after the scene's camera has been set. */
  arrange(): void {
    const { corner, selection, pasting } = this.value;
    const { scene, renderer } = this.bench.viewer;
    if (corner) addBoxOutline(scene, boundsBetween(corner, this.aimedAt().cell));
    if (selection) addBoxOutline(scene, selection);
    if (!pasting) return;
    if (!pasting.isPinned) this.resting = this.restingPlace(pasting.size);
    renderer.store.movePreview(this.cornerOf(pasting));
    addBoxOutline(scene, boundsFrom(this.cornerOf(pasting), pasting.size));
  }

  private get host(): Viewer['host'] {
    return this.bench.viewer.host;
  }

  private selected(): Bounds {
    if (!this.value.selection) throw new InputError('Nothing is selected. Mark two corners, or use /select.');
    return this.value.selection;
  }

  private fillClipboard<Result>(
    label: string,
    fill: (onProgress: (share: number) => void) => Promise<Result>,
    refill: (result: Result) => Promise<unknown>,
  ): Promise<Result> {
    return this.bench.runChange(label, async (onProgress) => {
      const result = await fill(onProgress);
      this.filling = { refill: () => refill(result), replacements: this.host.replacements };
      return result;
    });
  }

  /** Call again when the preview has gone with the GL context, or the clipboard too with a host that died. */
  private async showPasting(): Promise<void> {
    const { filling } = this;
    const { replacements } = this.host;
    if (!this.value.pasting || !filling) return;
    const refilled = filling.replacements !== replacements && filling.refill();
    filling.replacements = replacements;
    await Promise.all([refilled, this.turn({})]).catch((error: unknown) => {
      this.putAway();
      throw error;
    });
  }

  private async startPasting(name: string): Promise<void> {
    this.putAway();
    const pasting: Pasting = {
      name,
      size: [1, 1, 1],
      quarterTurns: 0,
      mirrors: false,
      withAir: false,
      withBiomes: null,
      lift: 0,
      isPinned: false,
    };
    this.update({ pasting });
    await this.showPasting();
  }

  private cornerOf({ lift }: Pasting): Vec3 {
    return [this.resting[0], this.resting[1] + lift, this.resting[2]];
  }

  /** The block that is aimed at and the cell before it or, with none in reach, a cell in the air for both. */
  private aimedAt(): { cell: Vec3; before: Vec3 } {
    const { position, yaw, pitch } = this.bench.eye();
    const direction = lookDirection(yaw, pitch);
    const hit = raycast(this.bench.viewer.nearby, position, direction, REACH_BLOCKS, 'collision');
    const cell = hit?.cell ?? (position.map((value, axis) => Math.floor(value + direction[axis] * 8)) as Vec3);
    return { cell, before: cell.map((value, axis) => value + (hit ? FACE_NORMALS[hit.face][axis] : 0)) as Vec3 };
  }

  /** With the middle of its near side where the player aims, so that it never stands round them. */
  private restingPlace(size: Vec3): Vec3 {
    const ahead = lookDirection(Math.round(this.bench.eye().yaw / 90) * 90, 0).map(Math.round);
    return this.aimedAt().before.map((value, axis) => {
      if (axis === 1 || ahead[axis] > 0) return value;
      return value - (ahead[axis] < 0 ? size[axis] - 1 : size[axis] >> 1);
    }) as Vec3;
  }
}
