// Loaded only when a selection is exported.
import type { Bounds } from '../../core/coordinates';
import { releaseNamed } from '../../compat/java/export/releases';
import { exportWarnings, tallyRows } from '../files/describe-findings';
import { download, fileStem } from '../files/downloads';
import type { Workbench } from './workbench';

/** Downloads a box as a schematic, and then says what its Minecraft version cannot hold. Returns what else to tell the player. */
export async function exportBox(bench: Workbench, box: Bounds, wanted?: string): Promise<string> {
  // A mistyped version is refused before the slow work.
  const release = wanted && releaseNamed(wanted).name;
  const exported = await bench.runChange('Exporting', (task) =>
    bench.game.exportSchematic(box.low, box.high, { ...task, version: release }),
  );
  const { bytes, version, fullerVersion } = exported;
  const name = `${fileStem(bench.worldName())}.schem`;
  download(new Blob([bytes.slice()]), name);
  const lines = exportWarnings(exported).flatMap(([heading, tally]) => [
    heading,
    ...tallyRows(tally).map(([what, count]) => `${count} × ${what.replaceAll('minecraft:', '')}`),
  ]);
  if (lines.length === 0) return `Saved ${name} for Minecraft ${version}`;
  const answer = bench.app.questions.ask({
    title: `Saved ${name}`,
    text: lines.join('\n'),
    choices: [
      { label: 'OK', value: false },
      ...(fullerVersion ? [{ label: `Export for ${fullerVersion}`, value: true }] : []),
    ],
  });
  void answer.then((isAgain) => isAgain && bench.report(exportBox(bench, box, fullerVersion)));
  return '';
}
