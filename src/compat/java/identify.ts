// Tells what an input is from its first bytes or its list of files. A name only shapes the refusal.
import { InputError } from '../../core/input-error';
import { type ByteSource, findFile, type Input, isClutter } from '../../io/files';
import { unreadFormat } from '../../io/unread-formats';
import { openZip } from '../../io/zip';
import { findLayout, type Layout } from './anvil/layout';
import { looksLikeRegion, SECTOR_BYTES } from './anvil/region-file';
import { isGzip, isZlib } from '../../io/compression/pieces';
import { fromBedrock } from '../../io/faults';
import { Tag } from './nbt/tags';

export type Identified =
  | { kind: 'world'; format: string; input: Input; layout: Layout }
  | { kind: 'schematic'; name: string; source: ByteSource }
  | { kind: 'sunhewnWorld' | 'resourcePack' | 'shaderPack' };

type Signature = 'zip' | 'sunhewn' | 'nbt' | 'region' | 'bedrock world' | 'bedrock structure';

/** With more files than this, only those named like schematics are looked into. */
const MAX_SNIFFED_FILES = 32;
const SCHEMATIC_NAME = /\.(schem|schematic|litematic|nbt|mcstructure)$/i;
const WHAT_OPENS = 'a Java Edition world or region, a .schem, .schematic, .litematic or structure .nbt, or a pack';

const NAMED_KINDS: [name: RegExp, kind: string][] = [
  [SCHEMATIC_NAME, 'a schematic'],
  [/\.mca$/i, 'a region'],
  [/\.sunhewn$/i, 'a Sunhewn world'],
];
const ZIP_NAME = /\.(zip|jar)$/i;

function misnamed(name: string, kind: string): InputError {
  return new InputError(`${name} is named like ${kind}, but is damaged or is some other kind of file`);
}

/** Listing what opens would contradict a name that is on the list. */
function unrecognised(name: string, problem: string): InputError {
  const kind = NAMED_KINDS.find(([pattern]) => pattern.test(name))?.[1];
  return kind ? misnamed(name, kind) : new InputError(`${name} ${problem}: ${WHAT_OPENS}`);
}

function headOf(source: ByteSource): Promise<Uint8Array> {
  return source.read(0, Math.min(source.size, SECTOR_BYTES));
}

async function signatureOf(source: ByteSource): Promise<Signature | null> {
  const head = await headOf(source);
  const text = String.fromCharCode(...head.subarray(0, 8));
  if (text === 'SUNHEWNW') return 'sunhewn';
  if (text.startsWith('PK') && head[2] < 8) return 'zip';
  if (isGzip(head) || isZlib(head)) return 'nbt';
  // Bedrock's level.dat starts with a version and a length, and all its NBT is little-endian.
  const length = head[4] | (head[5] << 8) | (head[6] << 16) | (head[7] << 24);
  if (length === source.size - 8 && head[8] === Tag.compound) return 'bedrock world';
  if (head[0] !== Tag.compound) return looksLikeRegion(head) ? 'region' : null;
  if (head[1] !== 0) return null;
  return head[2] === 0 && head[4] !== 0 && head[5] === 0 ? 'bedrock structure' : 'nbt';
}

/** In a shaders folder, or at the top if that folder itself was chosen. A resource pack's shaders lie under assets/. */
const SHADER_PROGRAM =
  /^((?!(.*\/)?assets\/)(.*\/)?shaders\/)?(world-?\d+\/)?(gbuffers_\w+|deferred\d*|composite\d*|final)\.fsh$/i;

function packKind(paths: string[]): 'resourcePack' | 'shaderPack' | null {
  if (paths.some((path) => SHADER_PROGRAM.test(path))) return 'shaderPack';
  if (paths.some((path) => /(^|\/)(pack\.mcmeta$|assets\/[^/]+\/(textures|models|blockstates)\/)/i.test(path)))
    return 'resourcePack';
  return paths.some((path) => /(^|\/)shaders\//i.test(path)) ? 'shaderPack' : null;
}

async function identifyFile(name: string, source: ByteSource): Promise<Identified> {
  if (source.size === 0) throw new InputError(`${name} is empty`);
  const unread = unreadFormat(await headOf(source));
  if (unread) throw new InputError(`${name} ${unread}`);
  const signature = await signatureOf(source);
  switch (signature) {
    case 'zip':
      return identifyFolder(name, await openZip(name, source), 'world-zip');
    case 'sunhewn':
      return { kind: 'sunhewnWorld' };
    case 'nbt':
      return { kind: 'schematic', name, source };
    case 'region': {
      if (source.size < SECTOR_BYTES) throw new InputError(`${name} is cut short: a region’s header is incomplete`);
      const layout: Layout = {
        root: '',
        regions: [{ path: '', folder: '', place: null, dimension: null, holds: 'blocks' }],
      };
      return {
        kind: 'world',
        format: 'anvil-region',
        input: { name, isFolder: false, files: new Map([['', source]]) },
        layout,
      };
    }
    case null:
      if (source.size < 4) throw new InputError(`${name} is cut short: it is too small to be anything`);
      throw ZIP_NAME.test(name) ? misnamed(name, 'a zip') : unrecognised(name, 'is not a file that Sunhewn opens');
    default:
      throw new InputError(`${name} ${fromBedrock(signature.replace('bedrock ', ''))}`);
  }
}

async function findSchematics(files: Input['files']): Promise<string[]> {
  const named = [...files.keys()].filter((path) => SCHEMATIC_NAME.test(path));
  if (named.length > 0 || files.size > MAX_SNIFFED_FILES) return named;
  const found: string[] = [];
  for (const [path, source] of files) if ((await signatureOf(source)) === 'nbt') found.push(path);
  return found;
}

async function identifyFolder(name: string, all: Input['files'], format: string): Promise<Identified> {
  const files = new Map([...all].filter(([path]) => !isClutter(path)));
  const input = { name, isFolder: true, files };
  const layout = findLayout(input);
  if (layout) {
    const level = layout.regions.length === 0 && findFile(files, `${layout.root}level.dat`);
    if (level && (await signatureOf(level)) === 'bedrock world')
      throw new InputError(`${name} ${fromBedrock('world')}`);
    return { kind: 'world', format, input, layout };
  }
  const kind = packKind([...files.keys()]);
  if (kind) return { kind };
  const schematics = await findSchematics(files);
  if (schematics.length > 1) throw new InputError(`${name} holds ${schematics.length} schematics; open one of them`);
  const source = files.get(schematics[0]);
  const signature = source && (await signatureOf(source));
  if (source && signature !== 'zip' && signature !== 'sunhewn')
    return identifyFile(`${name}: ${schematics[0]}`, source);
  const inner = [...files.keys()].find((path) => /\.(zip|mcworld|mcpack)$/i.test(path));
  if (inner) throw new InputError(`${name} holds another archive, ${inner}; open that instead`);
  if ([...files.keys()].some((path) => /(^|\/)(pack_icon\.png|textures\/terrain_texture\.json)$/i.test(path)))
    throw new InputError(`${name} ${fromBedrock('pack')}`);
  for (const [path, file] of [...files].slice(0, MAX_SNIFFED_FILES)) {
    const unread = unreadFormat(await headOf(file));
    if (unread) throw new InputError(`${name}: ${path} ${unread}`);
  }
  throw files.size === 0 ? new InputError(`${name} is empty`) : unrecognised(name, 'holds nothing that Sunhewn opens');
}

export function identify({ name, isFolder, files }: Input): Promise<Identified> {
  const [source] = files.values();
  return isFolder || files.size !== 1 ? identifyFolder(name, files, 'world-folder') : identifyFile(name, source);
}
