// Players' names as a command takes them: in any case, and with their spaces.
import { InputError } from '../../core/input-error';
import { isolated } from '../together/chat-log';
import type { Somebody } from '../together/owner-tools';
import { splitWords } from './arguments';

const fold = (words: string[]): string => words.join(' ').normalize('NFKC').toLowerCase();
/** The space keeps a slash at its start. */
const wordsOf = (name: string): string[] => splitWords(`- ${name}`).slice(1);

/** `#3` is the player of that number, whatever anybody is called. */
export function findNamed<One extends Somebody>(players: One[], words: string[]): One[] {
  const typed = fold(words);
  return players.filter(({ player, name }) =>
    /^#\d+$/.test(typed) ? typed === `#${player}` : fold(wordsOf(name)) === typed,
  );
}

/** It refuses a name that nobody has, or that several have. `where` ends the sentence that says so. */
export function theOneNamed<One extends Somebody>(players: One[], words: string[], where: string): One {
  const found = findNamed(players, words);
  const numbers = [...new Set(found.map(({ player }) => `#${player}`))];
  const name = `“${isolated(words.join(' '))}”`;
  if (found.length === 0) throw new InputError(`nobody called ${name} ${where}`);
  if (numbers.length > 1)
    throw new InputError(
      `several players are called ${name}; give ${numbers.join(' or ')}, as Players in the menu shows`,
    );
  return found[0];
}

/** The rest of each name that starts with the words before. */
export function nameChoices(players: Somebody[], before: string[]): string[] {
  const rests = players
    .map(({ name }) => wordsOf(name))
    .filter((words) => words.length > before.length && fold(words.slice(0, before.length)) === fold(before))
    .map((words) => words.slice(before.length).join(' '));
  return [...new Set(rests)];
}
