import type { Findings } from '../../protocol/host-messages';
import type { Tally } from '../../io/counter';
import type { Exported } from '../../protocol/file-messages';

const MAX_NAMES = 40;

/** The commonest names with their counts, and a last row for the rest. */
export function tallyRows(tally: Tally): [name: string, count: string][] {
  const commonest = Object.entries(tally).sort((a, b) => b[1] - a[1]);
  const rest = commonest.splice(MAX_NAMES);
  if (rest.length > 0) commonest.push([`${rest.length} more`, rest.reduce((sum, [, count]) => sum + count, 0)]);
  return commonest.map(([name, count]) => [name.slice(0, 100), count.toLocaleString('en')]);
}

export function describeProblems({ problems, problemCount, notes, noteCount }: Findings): string[] {
  const [moreNotes, moreProblems] = [noteCount - notes.length, problemCount - problems.length];
  return [
    ...notes.map((note) => `${note}.`),
    ...(moreNotes > 0 ? [`${moreNotes} more ${moreNotes === 1 ? 'has' : 'have'} such a fault.`] : []),
    ...problems,
    ...(moreProblems > 0 ? [`${moreProblems} more chunks were skipped.`] : []),
  ];
}

/** A sentence for each kind of thing that cannot be shown. */
export function describeFindings(findings: Findings): string[] {
  const [blockList, entityList] = [findings.unknownBlocks, findings.entities].map((tally) =>
    tallyRows(tally)
      .map(([name, count]) => `${name} (${count})`)
      .join(', '),
  );
  return [
    ...describeProblems(findings),
    blockList && `These blocks are not Minecraft's own. They are kept, and drawn as a stand-in: ${blockList}.`,
    entityList && `These entities are not drawn: ${entityList}.`,
  ].filter(Boolean);
}

/** What to tell of an export: each list that is not empty, under its heading. */
export function exportWarnings({ version, losses, notes }: Exported): [heading: string, tally: Tally][] {
  const lists: [string, Tally][] = [
    [`Minecraft ${version} cannot hold all of it:`, losses],
    ['Check these in Minecraft:', notes],
  ];
  return lists.filter(([, tally]) => Object.keys(tally).length > 0);
}
