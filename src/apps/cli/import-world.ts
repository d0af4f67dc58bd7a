// What `sunhewn host --from` starts a world with.
import { chooseDimension } from '../../compat/java/anvil/dimension-ids';
import { shareableFiles } from '../../compat/java/anvil/shareable-files';
import { readStoredWorld, type StoredDimension } from '../../compat/java/anvil/stored-world';
import { identify } from '../../compat/java/identify';
import { openInput } from '../../compat/java/open';
import { fingerprintOf } from '../../compat/loading/fingerprint';
import { identityOf } from '../../compat/loading/identify';
import { toChosenFiles } from '../../compat/loading/to-chosen-files';
import { checkGround, parseGround, worldOptionsOf } from '../../client/launch';
import { InputError } from '../../core/input-error';
import { newWorldRecord, type Source } from '../../engine/storage/world-record';
import type { Input, OnNote } from '../../io/files';
import type { ImportedWorld } from '../server/open-store';
import { openLocalFiles, refuseServersWorld } from './local-files';
import { readSave } from './read-save';

export interface ImportOptions {
  dimension?: string;
  ground?: string;
  /** For a `.sunhewn` file that does not hold its Minecraft file. */
  source?: string;
}

interface FoundSource {
  title: string;
  source: Source;
  files: Input['files'];
}

function refuseDimension(name: string, dimension: string | undefined): void {
  if (dimension !== undefined) throw new InputError(`--dimension is for Minecraft worlds, and ${name} is not one`);
}

async function readSource(input: Input, wanted: string | undefined, onNote: OnNote): Promise<FoundSource> {
  const { name } = input;
  const found = await identify(input);
  if (found.kind !== 'world' && found.kind !== 'schematic')
    throw new InputError(`${name} is not a Minecraft world or a schematic`);
  const known = {
    kind: found.kind,
    name,
    url: null,
    fingerprint: await fingerprintOf(toChosenFiles(input), found.kind),
  };
  if (found.kind === 'schematic') {
    refuseDimension(name, wanted);
    await openInput(input);
    const source = { ...known, isFolder: false, identity: await identityOf(input), dimension: null };
    return { title: name.replace(/(?<=.)\.\w+$/, ''), source, files: new Map([[name, found.source]]) };
  }
  const world = await readStoredWorld(found.input, found.layout);
  world.notes.forEach((note) => onNote(note));
  const ids = world.dimensions.map(({ id }) => id);
  const dimension = chooseDimension(name, ids, wanted);
  const files = await shareableFiles(
    world,
    world.dimensions.find(({ id }) => id === dimension) as StoredDimension,
    onNote,
  );
  return { title: world.name, source: { ...known, isFolder: true, identity: world.identity, dimension }, files };
}

async function importSave(input: Input, options: ImportOptions, onNote: OnNote): Promise<ImportedWorld> {
  const { name } = input;
  const { record, columns, setAside, entities, source: embedded } = await readSave(input);
  refuseDimension(name, options.dimension);
  if (options.ground !== undefined) throw new InputError(`${name} has its own ground; leave out --ground`);
  if (options.source !== undefined && (embedded || !record.source))
    throw new InputError(`${name} needs no other file; leave out --source`);
  if (record.options.terrain === 'custom')
    throw new InputError(`${name} was built on a game's own terrain, and only that game can host it`);
  const world = { record, columns, setAside, entities, origin: await identityOf(input) };
  if (!record.source) return world;
  const under = options.source === undefined ? embedded?.input : await openLocalFiles(options.source);
  if (!under) throw new InputError(`${name} holds only the edits to “${record.source.name}”; give that with --source`);
  const { source, files } = await readSource(under, record.source.dimension ?? undefined, onNote);
  if (!embedded && source.identity !== record.source.identity)
    throw new InputError(`${name} was built on “${record.source.name}”, and ${under.name} is another`);
  // The original's identity is kept, so that an export is known as a save of the same world.
  const { identity, fingerprint = source.fingerprint } = embedded ? record.source : source;
  return { ...world, record: { ...record, source: { ...source, identity, fingerprint } }, sourceFiles: files };
}

/** It reads little of a Minecraft world: its files are read as they are stored. */
export async function importWorld(path: string, options: ImportOptions, onNote: OnNote): Promise<ImportedWorld> {
  const input = await openLocalFiles(path);
  refuseServersWorld(path, input, 'copy it with sunhewn backup, and host the copy');
  if ((await identify(input)).kind === 'sunhewnWorld') return importSave(input, options, onNote);
  if (options.source !== undefined) throw new InputError('--source is for a .sunhewn file');
  const ground = options.ground === undefined ? undefined : parseGround('--ground', options.ground);
  const { title, source, files } = await readSource(input, options.dimension, onNote);
  checkGround(ground, source.kind === 'schematic');
  const record = newWorldRecord(title, worldOptionsOf({ terrain: 'flat' }), Date.now(), source);
  return { record: { ...record, ...(ground && { ground }) }, sourceFiles: files, origin: `${source.fingerprint}` };
}
