import { InputError } from '../../core/input-error';
import type { Vec3 } from '../../core/coordinates';
import { describeInput, type Info } from '../../compat/java/info';
import { kindOf } from '../../compat/java/open';
import { parsePosition } from '../../core/parse';
import { describeSunhewnWorld } from './describe-sunhewn-world';
import { openLocalFiles, orItsExport } from './local-files';
import { printable } from './output';
import type { Tally } from '../../io/counter';

const MAX_BLOCKS_LISTED = 15;

const count = (value: number): string => value.toLocaleString('en');

function listed(title: string, tally: Tally, limit = Infinity): string[] {
  const commonest = Object.entries(tally).sort((a, b) => b[1] - a[1]);
  if (commonest.length === 0) return [];
  const rows = commonest.slice(0, limit).map(([name, number]) => `${count(number).padStart(14)}  ${name}`);
  const rest =
    commonest.length > limit ? [`${' '.repeat(16)}and ${commonest.length - limit} more; --json lists all`] : [];
  return ['', title, ...rows, ...rest];
}

function summarise(info: Info, places: Vec3[]): string {
  const facts: [string, unknown][] = [
    ['Name', info.name],
    ['Format', info.format],
    ['Data version', info.dataVersion],
    ['Dimensions', info.dimensions?.join(', ')],
    ['Size', info.size?.join(' × ')],
    ['Chunks', info.chunks !== null && count(info.chunks)],
    ['Blocks', count(info.nonAir)],
    ...places.map((place, index): [string, unknown] => [`At ${place.join()}`, info.at[index]]),
  ];
  return [
    ...facts.flatMap(([label, value]) => (value ? `${label.padEnd(14)}  ${value}` : [])),
    ...listed('Commonest blocks', info.blocks, MAX_BLOCKS_LISTED),
    ...listed('Drawn as a stand-in', info.unsupported),
    ...listed('Entities, which are not drawn', info.entities),
  ]
    .map((line) => printable(line.replaceAll('\n', ' ')))
    .join('\n');
}

function showProgress(share: number): void {
  if (process.stderr.isTTY) process.stderr.write(share < 1 ? `Reading… ${Math.floor(share * 100)}%\r` : '\x1b[K');
}

export async function infoCommand(path: string, { at = [], json }: { at?: string[]; json?: boolean }): Promise<void> {
  const places = at.map((text) => parsePosition('--at', text).map(Math.floor) as Vec3);
  const input = await orItsExport(path, await openLocalFiles(path), () => {});
  const kind = await kindOf(input);
  if (kind === 'resourcePack' || kind === 'shaderPack')
    throw new InputError(`${path} is a pack, not a world or a schematic`);
  const describe = kind === 'sunhewnWorld' ? describeSunhewnWorld : describeInput;
  const info = await describe(input, places, showProgress).finally(() => showProgress(1));
  for (const problem of info.problems) console.error(printable(`warning: ${problem}`));
  console.log(json ? JSON.stringify(info) : summarise(info, places));
}
