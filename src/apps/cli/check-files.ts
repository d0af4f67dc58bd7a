// What can be found wrong with the files on a command line is found before a browser is started.
import { InputError } from '../../core/input-error';
import { kindOf, openInput } from '../../compat/java/open';
import { checkWorldFileSize, decodeWorldFile } from '../../engine/storage/world-file';
import { listPack, readPack } from '../../compat/resource-packs/read-pack';
import { refuse } from '../../core/parse';
import { readShaderPack } from '../../compat/shader-packs/describe/read-shader-pack';
import { type LocalFiles, openLocalFiles, refuseServersWorld } from './local-files';

/** Of a larger pack only the list of files is checked. The browser finds any that is damaged, as it reads them. */
const MAX_CHECKED_PACK_BYTES = 32_000_000;

export function parseAssignment(option: string, text: string): [key: string, value: string] {
  const [, key, value] = /^([^=]*)=(.*)$/s.exec(text) ?? refuse(option, 'KEY=VALUE', text);
  return [key.trim(), value.trim()];
}

export async function openWorldOrBuild(path: string): Promise<LocalFiles> {
  const input = await openLocalFiles(path);
  refuseServersWorld(path, input, 'run it with sunhewn host, or export it with sunhewn convert -o OUT.sunhewn');
  const kind = await kindOf(input);
  if (kind === 'resourcePack') throw new InputError(`${path} is a resource pack; give it with --resource-pack`);
  if (kind === 'shaderPack') throw new InputError(`${path} is a shader pack; give it with --shader-pack`);
  if (kind !== 'sunhewnWorld') await openInput(input);
  for (const { size, read } of kind === 'sunhewnWorld' ? input.files.values() : []) {
    checkWorldFileSize(path, size);
    decodeWorldFile(path, await read(0, size));
  }
  return input;
}

export async function checkShaderPack(path: string): Promise<{ name: string; path: string }> {
  const { name } = await readShaderPack(await openLocalFiles(path));
  return { name, path };
}

export function parseShaderOptions(assignments: string[] = []): Record<string, string> {
  return Object.fromEntries(assignments.map((text) => parseAssignment('--shader-option', text)));
}

export function openResourcePacks(paths: string[] = []): Promise<LocalFiles[]> {
  return Promise.all(
    paths.map(async (path) => {
      const input = await openLocalFiles(path);
      const bytes = [...input.files.values()].reduce((sum, { size }) => sum + size, 0);
      await (bytes > MAX_CHECKED_PACK_BYTES ? listPack : readPack)(input);
      return input;
    }),
  );
}
