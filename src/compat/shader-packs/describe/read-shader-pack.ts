import { InputError } from '../../../core/input-error';
import type { Input } from '../../../io/files';
import { openArchive } from '../../resource-packs/archive';
import { inMegabytes } from '../../resource-packs/limits';
import type { ShaderPackFiles } from './plan';
import { PROGRAM_FILE } from './programs';

/** Of the shaders folder. The largest packs have about 1,500 files and 100 MB, most of it textures. */
export const SHADER_PACK_LIMITS = { files: 20_000, bytes: 512 << 20, textBytes: 8 << 20 };

/** Hidden files, and the shaders that a resource pack may have. */
const IGNORED = /(^|\/)\.|(^|\/)assets\/[^/]+\/shaders\//;

/** Each folder called shaders that has a program, with its slash. Only the shallowest count. */
function rootsIn(paths: Iterable<string>): string[] {
  const roots = new Set<string>();
  for (const path of paths) {
    const parts = path.split('/');
    const file = parts.pop()?.toLowerCase() ?? '';
    if (IGNORED.test(path) || !(PROGRAM_FILE.test(file) || file === 'shaders.properties')) continue;

    const last = parts.findLastIndex((part) => part.toLowerCase() === 'shaders');
    if (last >= 0 && parts.length - last <= 2) roots.add(`${parts.slice(0, last + 1).join('/')}/`);
    // The user chose the shaders folder itself.
    else if (/^(world-?\d+)?$/i.test(parts.join('/'))) roots.add('');
  }
  if (roots.size > 1) roots.delete('');
  const depthOf = (root: string): number => root.split('/').length;
  const least = [...roots].reduce((depth, root) => Math.min(depth, depthOf(root)), Infinity);
  return [...roots].filter((root) => depthOf(root) === least).sort();
}

function onlyRoot(name: string, paths: string[]): string {
  const roots = rootsIn(paths);
  if (roots.length === 1) return roots[0];
  if (roots.length > 1) {
    const folders = roots.slice(0, 5).map((root) => root.replace(/\/shaders\/$/i, ''));
    throw new InputError(`${name} holds ${roots.length} shader packs. Choose one, such as ${folders.join(', ')}.`);
  }
  const zip = paths.find((path) => /\.zip$/i.test(path) && !IGNORED.test(path));
  const advice = zip ? ` Try ${zip}, which is inside it.` : '';
  throw new InputError(`${name} is not a shader pack: it has no shaders folder with programs in it.${advice}`);
}

/** Programs and properties are looked for by their names in lower case, so each other spelling gets that name too. */
function addLowerCaseNames(files: Map<string, Uint8Array>): Map<string, Uint8Array> {
  for (const [path, contents] of [...files]) {
    const lower = path.toLowerCase();
    const isSought = PROGRAM_FILE.test(lower.replace(/^.*\//, '')) || lower.endsWith('.properties');
    if (isSought && !files.has(lower)) files.set(lower, contents.slice());
  }
  return files;
}

export async function readShaderPack(input: Input): Promise<ShaderPackFiles> {
  const archive = await openArchive(input);
  const root = onlyRoot(input.name, [...archive.sizes.keys()]);
  const wanted = [...archive.sizes].filter(([path]) => path.startsWith(root) && !IGNORED.test(path));
  const { files, bytes } = SHADER_PACK_LIMITS;
  if (wanted.length > files)
    throw new InputError(`${input.name} has over ${files.toLocaleString('en')} files in its shaders folder.`);
  if (wanted.reduce((sum, [, size]) => sum + size, 0) > bytes)
    throw new InputError(`${input.name} has over ${inMegabytes(bytes)} in its shaders folder.`);
  const found = await archive.read(new Set(wanted.map(([path]) => path)));
  return {
    name: input.name.replace(/\.zip$/i, ''),
    files: addLowerCaseNames(new Map([...found].map(([path, contents]) => [path.slice(root.length), contents]))),
  };
}
