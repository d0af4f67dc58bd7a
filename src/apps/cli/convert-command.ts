import { stat } from 'node:fs/promises';
import { extname } from 'node:path';
import { type Bounds, boundsBetween, type Vec3, WORLD_LIMIT } from '../../core/coordinates';
import { InputError } from '../../core/input-error';
import { WORLD_FILE_EXTENSION } from '../../engine/storage/world-file';
import { releaseNamed } from '../../compat/java/export/releases';
import { exportWarnings } from '../../game/files/describe-findings';
import { refuse } from '../../core/parse';
import { convertInput } from './convert-input';
import { isServersWorld, type LocalFiles, openLocalFiles, orItsExport } from './local-files';
import { checkOutputPath, printable, writeOutput } from './output';

interface ConvertOptions {
  output: string;
  minecraft?: string;
  box?: string;
  dimension?: string;
}

const UNWRITTEN: Record<string, string | undefined> = {
  '.litematic': 'litematics',
  '.nbt': 'structures',
  '.glb': 'glTF models',
  '.schematic': 'MCEdit schematics',
};

function parseBox(text: string): Bounds {
  const numbers = text.split(',').map((part) => (/^\s*[+-]?\d+\s*$/.test(part) ? Number(part) : NaN));
  if (numbers.length !== 6 || !numbers.every((number) => Math.abs(number) <= WORLD_LIMIT))
    refuse('--box', `X1,Y1,Z1,X2,Y2,Z2, each a whole number within ${WORLD_LIMIT.toLocaleString('en')} of 0`, text);
  return boundsBetween(numbers.slice(0, 3) as Vec3, numbers.slice(3) as Vec3);
}

/** It compares the files themselves, since a link or another case of the name is the same file. */
async function checkIsNoInput(output: string, { paths }: LocalFiles): Promise<void> {
  const existing = await stat(output, { bigint: true }).catch(() => null);
  for (const path of existing ? paths.values() : []) {
    const { dev, ino } = await stat(path, { bigint: true });
    if (dev === existing?.dev && ino === existing.ino)
      throw new InputError(`cannot write ${output}: it is the file that is being converted`);
  }
}

async function exportServersWorld(path: string, { output, ...others }: ConvertOptions): Promise<void> {
  const [other] = Object.keys(others);
  if (other) throw new InputError(`a .sunhewn file holds the whole world; leave out --${other}`);
  await checkOutputPath(output, WORLD_FILE_EXTENSION);
  const input = await openLocalFiles(path);
  if (!isServersWorld(input))
    throw new InputError(
      `only a server's world is written as a .sunhewn file; for ${path}, -o must name a .schem file`,
    );
  await checkIsNoInput(output, input);
  const { exportStore } = await import('../server/export-store');
  await writeOutput(
    output,
    exportStore(path, (note) => console.error(printable(`warning: ${note}`))),
  );
}

export async function convertCommand(path: string, options: ConvertOptions): Promise<void> {
  const { output, minecraft, box, dimension } = options;
  const extension = extname(output).toLowerCase();
  if (extension === WORLD_FILE_EXTENSION) return exportServersWorld(path, options);
  if (UNWRITTEN[extension])
    throw new InputError(`Sunhewn does not write ${UNWRITTEN[extension]} (${extension}); -o must name a .schem file`);
  await checkOutputPath(output, '.schem');
  const conversion = {
    version: minecraft === undefined ? undefined : releaseNamed(minecraft).name,
    box: box === undefined ? undefined : parseBox(box),
    dimension,
  };
  const input = await openLocalFiles(path);
  await checkIsNoInput(output, input);
  // A bad chunk is met once in finding a world's bounds, and again in copying it.
  const said = new Set<string>();
  const warn = (warning: string): void => {
    if (!said.has(warning)) console.error(printable(`warning: ${warning}`));
    said.add(warning);
  };
  const exported = await convertInput(await orItsExport(path, input, warn), conversion, warn);
  for (const [heading, tally] of exportWarnings(exported)) {
    const rows = Object.entries(tally).map(
      ([what, count]) => `${count.toLocaleString('en').padStart(14)}  ${what.replaceAll('\n', ' ')}`,
    );
    warn([heading, ...rows].join('\n'));
  }
  await writeOutput(output, exported.bytes, ` for Minecraft ${exported.version}`);
}
