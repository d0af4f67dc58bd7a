import type { Tally } from '../formats/minecraft/contents';
import type { Findings } from '../protocol/host-messages';

const MAX_NAMES = 40;

function list(tally: Tally): string {
  const commonest = Object.entries(tally).sort((a, b) => b[1] - a[1]);
  const shown = commonest
    .slice(0, MAX_NAMES)
    .map(([name, count]) => `${name.slice(0, 100)} (${count.toLocaleString('en')})`);
  return shown.join(', ') + (commonest.length > MAX_NAMES ? `, and ${commonest.length - MAX_NAMES} more` : '');
}

/** A sentence for each kind of thing that cannot be shown. */
export function describeFindings({ unknownBlocks, entities, problems, problemCount }: Findings): string[] {
  const [blockList, entityList] = [unknownBlocks, entities].map(list);
  return [
    ...problems,
    problemCount > problems.length ? `${problemCount - problems.length} more chunks were skipped.` : '',
    blockList && `These blocks are not Minecraft's own. They are kept, and drawn as a stand-in: ${blockList}.`,
    entityList && `These entities are not drawn: ${entityList}.`,
  ].filter(Boolean);
}
