import { type Bounds, boundsAround, boundsFrom, sizeOfBounds, toSection, type Vec3 } from '../../core/coordinates';
import { InputError } from '../../core/input-error';
import type { Input, OnNote } from '../../io/files';
import { chooseDimension, OVERWORLD } from '../../compat/java/anvil/dimension-ids';
import type { Dimension, MinecraftWorld } from '../../compat/java/contents';
import { exportBuild } from '../../compat/java/export/export-build';
import { naming, unlessDamaged } from '../../io/faults';
import { openInput } from '../../compat/java/open';
import { checkSize, isTooLarge } from '../../compat/java/schematics/stored-build';
import { AIR_STATE } from '../../compat/java/state-text';
import { describeProblems } from '../../game/files/describe-findings';
import { columnsUnder } from '../../compat/java/clipboard/copy-box';
import { worldOptionsOf } from '../../client/launch';
import type { LocalWorld } from './host-in-process';
import { readSave } from './read-save';
import type { Exported, ExportOptions } from '../../protocol/file-messages';

export interface Conversion {
  version?: string;
  box?: Bounds;
  dimension?: string;
}

const CHUNKS_IN_REGION = 1024;

/** As the game's own export does it. */
async function exportBox(world: LocalWorld, box: Bounds, options: ExportOptions, warn: OnNote): Promise<Exported> {
  naming('the box', () => checkSize(sizeOfBounds(box)));
  const middle = box.low.map((at, axis) => (at + box.high[axis]) / 2) as Vec3;
  const { client, saved } = (await import('./host-in-process')).openInProcess(world, middle);
  await client.shape;
  const exported = await client.ask('exportBox', { ...box, ...options, skipsAdvice: true });
  // What was found while reading is sent once the host has settled.
  await client.ask('settle', 'nearOnly');
  const findings = client.findings.value;
  for (const warning of [...describeProblems(findings), ...saved.damage]) warn(warning);
  return exported;
}

function withoutEdits(input: Input, dimension: string | null): LocalWorld {
  return { options: worldOptionsOf({}), source: { input, dimension }, columns: [] };
}

/** The sections of a chunk that hold blocks or entities. */
async function filledHeights(dimension: Dimension, x: number, z: number, warn: OnNote): Promise<number[]> {
  const column = await unlessDamaged(dimension.readColumn(x, z), warn);
  if (!column) return [];
  const { minSection, sectionCount } = dimension.range;
  const ofBlocks = column.sections.flatMap(({ palette }, index) =>
    palette.some((state) => state !== AIR_STATE) ? minSection + index : [],
  );
  // One that has fallen out of the world would stretch the box without end.
  const ofEntities = column.entities
    .map(({ position }) => toSection(position[1]))
    .filter((y) => y >= minSection && y <= minSection + sectionCount);
  return [...ofBlocks, ...ofEntities];
}

/** A bad one counts, since the export says what is wrong with it. */
async function hasChunkIn(dimension: Dimension, box: Bounds): Promise<boolean> {
  for (const { x, z } of columnsUnder(box)) if (await dimension.skimColumn(x, z).catch(() => true)) return true;
  return false;
}

/** The box round every section that holds anything. It gives up as soon as that is too large for a schematic. */
async function boundsOf(name: string, dimension: Dimension, warn: OnNote): Promise<Bounds> {
  let bounds: Bounds | undefined;
  for (const [regionX, regionZ] of dimension.regions) {
    for (let slot = 0; slot < CHUNKS_IN_REGION; slot++) {
      const [x, z] = [regionX * 32 + (slot & 31), regionZ * 32 + (slot >> 5)];
      const filled = (await filledHeights(dimension, x, z, warn)).map((y) =>
        boundsFrom([x * 16, y * 16, z * 16], [16, 16, 16]),
      );
      if (filled.length === 0) continue;
      const size = sizeOfBounds((bounds = boundsAround([...filled, bounds ?? filled[0]])));
      if (isTooLarge(size)) throw new InputError(`${name} is too large for one schematic; choose a part with --box`);
    }
  }
  if (!bounds) throw new InputError(`${name} holds no blocks in ${dimension.id}`);
  return bounds;
}

async function convertWorld(
  input: Input,
  world: MinecraftWorld,
  { version, box, dimension }: Conversion,
  warn: OnNote,
): Promise<Exported> {
  const id = chooseDimension(
    input.name,
    world.dimensions,
    dimension ?? world.dimensions.find((each) => each === OVERWORLD),
  );
  const opened = await world.openDimension(id);
  if (box && !isTooLarge(sizeOfBounds(box)) && !(await hasChunkIn(opened, box)))
    throw new InputError(`--box holds no finished chunk of ${id} in ${input.name}`);
  const whole = box ?? (await boundsOf(input.name, opened, warn));
  if (!box) warn(`no --box was given, so it is all of ${id}: ${whole.low},${whole.high}`);
  return exportBox(withoutEdits(input, id), whole, { version }, warn);
}

async function convertSave(input: Input, { version, box }: Conversion, warn: OnNote): Promise<Exported> {
  const save = await readSave(input);
  const [{ name }, { columns }, { source }] = [input, save, save.record];
  if (source && !save.source)
    throw new InputError(
      `${name} holds only the edits to “${source.name}”; open it in the game, and export a selection there`,
    );
  if (!box) {
    const edited = columns
      .map(({ x, z }) => boundsFrom([x * 16, 0, z * 16], [16, 1, 16]))
      .reduce<Bounds | null>((all, one) => boundsAround([one, all ?? one]), null);
    const hint = edited
      ? `; its edits lie from x ${edited.low[0]}, z ${edited.low[2]} to x ${edited.high[0]}, z ${edited.high[2]}`
      : '';
    throw new InputError(`${name} is a world without edges, so it needs --box X1,Y1,Z1,X2,Y2,Z2${hint}`);
  }
  return exportBox(save, box, { version }, warn);
}

/** A schematic, a Minecraft world or a Sunhewn world as a Sponge schematic. */
export async function convertInput(input: Input, conversion: Conversion, warn: OnNote): Promise<Exported> {
  const contents = await openInput(input);
  const { version, box, dimension } = conversion;
  if (contents.kind === 'world') return convertWorld(input, contents.world, conversion, warn);
  if (dimension !== undefined)
    throw new InputError(`--dimension is for Minecraft worlds, and ${input.name} is not one`);
  if (contents.kind === 'sunhewnWorld') return convertSave(input, conversion, warn);
  if (contents.kind !== 'schematic') throw new InputError(`${input.name} is a pack, not a world or a schematic`);
  const { build, placement, notes } = contents.schematic;
  if (!box) {
    notes.forEach((note) => warn(note));
    return exportBuild(build, version, placement);
  }
  const low = box.low.map((at) => Math.max(at, 0)) as Vec3;
  const high = box.high.map((at, axis) => Math.min(at, build.size[axis] - 1)) as Vec3;
  if (low.some((at, axis) => at > high[axis]))
    throw new InputError(
      `--box lies outside ${input.name}, which reaches from 0,0,0 to ${build.size.map((side) => side - 1)}`,
    );
  // The part is pasted where it would have been as a part of the whole.
  const toPart = (place: Vec3): Vec3 => place.map((at, axis) => at + low[axis]) as Vec3;
  const isPlaced = placement && [...placement.corner, ...placement.offset].some(Boolean);
  const moved = isPlaced ? { corner: toPart(placement.corner), offset: toPart(placement.offset) } : undefined;
  return exportBox(withoutEdits(input, null), { low, high }, { version, placement: moved }, warn);
}
