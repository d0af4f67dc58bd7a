// Loaded only when a selection is exported.
import type { Bounds } from '../core/coordinates';
import { NEWEST_RELEASE, releaseNamed } from '../formats/minecraft/export/releases';
import { tallyRows } from './describe-findings';
import { download, fileStem } from './downloads';
import type { Workbench } from './workbench';

/** Downloads a box as a schematic, and then says what its Minecraft version cannot hold. Returns what else to tell the player. */
export async function exportBox(bench: Workbench, box: Bounds, wanted?: string): Promise<string> {
  // A mistyped version is refused before the slow work.
  const ask = { ...box, version: wanted && releaseNamed(wanted).name };
  const { bytes, version, losses } = await bench.runChange('Exporting', (onProgress) =>
    bench.viewer.host.ask('exportBox', ask, onProgress),
  );
  const name = `${fileStem(bench.worldName())}.schem`;
  download(new Blob([bytes.slice()]), name);
  const rows = tallyRows(losses).map(([what, count]) => `${count} × ${what.replaceAll('minecraft:', '')}`);
  if (rows.length === 0) return `Saved ${name} for Minecraft ${version}`;
  const newest = NEWEST_RELEASE.name;
  const answer = bench.app.questions.ask({
    title: `Saved ${name}`,
    text: [`Minecraft ${version} cannot hold all of it:`, ...rows].join('\n'),
    choices: [
      { label: 'OK', value: false },
      ...(version === newest ? [] : [{ label: `Export for ${newest}`, value: true }]),
    ],
  });
  void answer.then((isAgain) => isAgain && bench.report(exportBox(bench, box, newest)));
  return '';
}
