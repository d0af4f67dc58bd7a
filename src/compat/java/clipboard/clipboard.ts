// Loaded only when something is copied, pasted or exported.
import { type Bounds, boundsAround, WORLD_LIMIT } from '../../../core/coordinates';
import { InputError } from '../../../core/input-error';
import { naming } from '../../../io/faults';
import { turnBuild } from '../turn-build';
import { lightColumn } from '../../../engine/light/light-column';
import { meshSection } from '../../../engine/meshing/mesh-section';
import type { ChosenFiles } from '../../../io/chosen-files';
import type { Findings, Preview, Requests } from '../../../protocol/host-messages';
import type { Jobs } from '../../../protocol/jobs';
import { type Build, buildSectionAt } from '../../../engine/world/build';
import { World } from '../../../engine/world/world';
import type { ColumnStore } from '../../../sim/column-store';
import { withDecorations } from '../../../stream/decorated-cells';
import type { Change } from '../../../sim/editing/change';
import { FindingsLog } from '../../../sim/findings-log';
import type { Task, Watcher } from '../../../sim/task';
import { type PoolOwner, WorkerPool } from '../../../sim/worker-pool';
import { BuildColumns } from './build-columns';
import { columnsUnder, copyBox } from './copy-box';
import { pasteChange } from './paste-change';
import { loadBlockSets } from '../../../engine/blocks/block-sets';
import type { Exported } from '../../../protocol/file-messages';
import type { Clipboard } from '../../../sim/clipboard';

/** A cube of 256 blocks. A build with more shows as its outline alone. */
const MAX_PREVIEW_SECTIONS = 4096;
/** That cube with its air. Undoing takes eight bytes a block. */
const MAX_PASTE_BLOCKS = 256 ** 3;

function standAlone(build: Build): BuildColumns {
  return new BuildColumns(build, { minSection: -1, sectionCount: Math.ceil(build.size[1] / 16) + 1 });
}

/** The build that waits to be pasted. */
export class SchematicClipboard implements Clipboard {
  private original: Build | null = null;
  private turned: BuildColumns | null = null;

  constructor(
    private readonly world: World,
    private readonly store: ColumnStore,
    private readonly owner: PoolOwner,
  ) {}

  *load(files: ChosenFiles, watcher: Watcher): Task<Findings> {
    const { build, entities, notes } = yield* this.runAlone('readSchematic', files, watcher);
    yield* watcher.waitFor(loadBlockSets());
    const findings = new FindingsLog();
    findings.note(naming(files.name, () => this.hold(build)).sections(), entities);
    findings.addNotes(notes);
    return findings.take();
  }

  *copy(box: Bounds, watcher: Watcher): Task<Build> {
    return this.hold(yield* copyBox(this.store, box, watcher)).build;
  }

  *restore(build: Build, watcher: Watcher): Task {
    yield* watcher.waitFor(loadBlockSets());
    this.hold(build);
  }

  *exportBox({ low, high, ...options }: Requests['exportBox']['ask'], watcher: Watcher): Task<Exported> {
    const build = yield* copyBox(this.store, { low, high }, watcher);
    return yield* this.runAlone('writeSchematic', { build, ...options }, watcher);
  }

  *turn(turn: Requests['turnClipboard']['ask'], watcher: Watcher): Task<Preview> {
    if (!this.original) throw new InputError('There is nothing to paste.');
    const build = turnBuild(this.original, turn);
    const columns = (this.turned = standAlone(build));
    const preview: Preview = { size: build.size, hasBiomes: build.biomes !== null, meshes: [] };
    if (build.sections.size > MAX_PREVIEW_SECTIONS) return preview;

    const world = new World(columns.range);
    for (const { x, z } of columnsUnder({ low: [0, 0, 0], high: build.size })) {
      const column = columns.at(x, z);
      lightColumn(column);
      world.add(column);
      yield* watcher.pause();
    }
    for (const [x, y, z] of [...build.sections.keys()].map(buildSectionAt)) {
      const mesh = meshSection(world, x, y, z, { smoothLighting: true });
      preview.meshes.push({ x, z, index: y, value: withDecorations(mesh, world, x, y, z) });
      yield* watcher.pause();
    }
    return preview;
  }

  changeToPaste(paste: Requests['paste']['ask']): Change {
    const { at } = paste;
    const { turned, world } = this;
    if (!turned) throw new InputError('There is nothing to paste.');
    const { low, high } = boundsAround(turned.occupiedParts());
    const [bottom, top] = [at[1] + low[1], at[1] + high[1]];
    if (bottom < world.minY || top > world.maxY)
      throw new InputError(
        `It would stand from y ${bottom} to ${top}, and this world is from ${world.minY} to ${world.maxY}.`,
      );
    if ([0, 2].some((axis) => at[axis] < -WORLD_LIMIT || at[axis] + high[axis] > WORLD_LIMIT))
      throw new InputError('It would reach past the edge of the world.');
    const change = pasteChange(turned, paste);
    const [blocks, limit] = [change.cellCount, MAX_PASTE_BLOCKS].map((count) => count.toLocaleString('en'));
    if (change.cellCount > MAX_PASTE_BLOCKS)
      throw new InputError(`That is ${blocks} blocks, and a paste may have ${limit}.`);
    return change;
  }

  private hold(build: Build): BuildColumns {
    this.original = build;
    return (this.turned = standAlone(build));
  }

  /** On a worker of its own, which can be stopped in the middle, and whose memory goes with it. */
  private *runAlone<Type extends keyof Jobs>(
    type: Type,
    input: Jobs[Type]['input'],
    watcher: Watcher,
  ): Task<Jobs[Type]['output']> {
    const worker = new WorkerPool(this.owner, 1);
    try {
      watcher.report(0);
      return yield* watcher.waitFor(worker.ask(type, input, (share) => watcher.report(share)));
    } finally {
      worker.stop();
    }
  }
}
