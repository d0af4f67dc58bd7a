// Loaded only when a Minecraft file, or another of its dimensions, is opened.
import type { Source } from '../../engine/storage/world-record';
import type { Questions } from '../questions';
import { DATE_FORMAT, type Library, type WorldOnSource } from './library';
import type { WorldSave } from '../../client/shell';

export const MAX_WORLDS_OFFERED = 3;

/** What tells a save from others like it. It has one part for each of its dimensions. */
export function describeSave(parts: WorldOnSource[]): string {
  const chunks = parts.reduce((sum, { editedChunks }) => sum + editedChunks, 0);
  const edits = chunks === 0 ? 'No edits' : `Edits in ${chunks.toLocaleString('en')} chunk${chunks === 1 ? '' : 's'}`;
  return `${edits}, last played ${DATE_FORMAT.format(Math.max(...parts.map(({ record }) => record.playedAt)))}.`;
}

/**
 * How to open a source's save. If several hold edits the player is asked, since the edits in the others would seem to
 * be gone. Null if that is dismissed.
 */
export async function whichSave(
  { library, questions }: { library: Library; questions: Questions },
  title: string,
  source: Source,
  signal?: AbortSignal,
): Promise<(() => Promise<WorldSave>) | null> {
  const edited = (await library.onSource(source)).filter(({ editedChunks }) => editedChunks > 0);
  if (edited.length < 2) return () => library.openSource(title, source);
  const rest = edited.length > MAX_WORLDS_OFFERED ? 'These were played last, and all' : 'All';
  return questions.ask({
    title: 'Open which save?',
    text: `You have edited “${source.name}” in ${edited.length} saves. ${rest} of them stay in Worlds.`,
    choices: edited.slice(0, MAX_WORLDS_OFFERED).map((world) => ({
      label: `Open “${world.record.name}”`,
      detail: describeSave([world]),
      value: () => library.open(world.id),
    })),
    signal,
  });
}
