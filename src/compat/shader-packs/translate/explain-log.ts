import { restoreNames } from './names';
import type { Place, TranslatedProgram } from './types';

/** As ANGLE writes it in every browser. Logs of the driver beneath it number other lines, which lead nowhere. */
const ERROR = /^ERROR: \d+:(\d+): (.*)/;

/** The errors in a driver's log, with the pack's own files, lines and names. */
export function explainLog(
  code: Pick<TranslatedProgram, 'places'>,
  stage: 'vertex' | 'fragment' | 'link',
  log: string,
): { place: Place | null; message: string }[] {
  const lines = log.split(/[\n\0]/).map((line) => line.trim());
  return lines
    .filter((line) => line !== '' && !line.startsWith('WARNING:'))
    .map((line) => {
      const match = stage === 'link' ? null : ERROR.exec(line);
      const place = match && stage !== 'link' ? code.places[stage][Number(match[1]) - 1] : null;
      return { place: place ?? null, message: restoreNames(match?.[2] ?? line) };
    });
}
