import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { messageOf } from '../../../core/input-error';
import { SingleFlight } from '../../../core/single-flight';
import {
  answersInLine,
  COMMANDS,
  type Commands,
  completeCommand,
  type Outcome,
  runCommand,
} from '../../commands/commands';
import type { Session } from '../../session';
import { Dialog } from '../dialog';
import { useAllBlocks } from '../use-all-blocks';
import { loadBlockSets } from '../../../engine/blocks/block-sets';

const MAX_COMPLETIONS_SHOWN = 12;
/** More than a message may have, so that one that is too long is refused, and not cut short. */
const MAX_LINE_LENGTH = 5000;

/** Newest first. It lasts as long as the page. */
const pastLines: string[] = [];

interface CommandLineProps {
  session: Session;
  commands?: Commands;
  /** What becomes of a line with no slash, in a joined world. */
  chat?: {
    start: string;
    hint: string;
    /** Each has a button that says it. */
    phrases: string[];
    /** Is given each change, in case the line is closed. */
    keep(text: string): void;
    /** It throws to refuse. */
    say(text: string): void;
  };
  /** They stand above the line. */
  children?: ComponentChildren;
}

export function CommandLine({ session, commands = COMMANDS, chat, children }: CommandLineProps): JSX.Element {
  const [line, setLine] = useState(chat?.start ?? '/');
  const [reply, setReply] = useState<{ text: string; isError: boolean } | null>(null);
  /** While Tab steps through completions: the line that they complete, and which of them is in. */
  const [cycle, setCycle] = useState<{ from: string; index: number } | null>(null);
  useAllBlocks();
  const [jobs] = useState(() => new SingleFlight());
  const past = useRef(-1);
  const field = useRef<HTMLInputElement>(null);
  const isCommand = (text: string): boolean => /^\s*\//.test(text);
  const talk = isCommand(line) ? undefined : chat;
  const { usage, completions } = talk
    ? { usage: talk.hint, completions: [] }
    : completeCommand(session, cycle?.from ?? line, commands);

  function enter(text: string): void {
    if (!isCommand(text)) chat?.keep(text);
    setLine(text);
    setCycle(null);
    setReply(null);
    field.current?.focus();
  }

  async function submit(): Promise<void> {
    if (/^[\s/]*$/.test(line)) return session.resume();
    if (pastLines[0] !== line) pastLines.unshift(line);
    past.current = -1;
    try {
      if (talk) return say(line);
      await loadBlockSets().catch(() => {});
      const outcome = runCommand(session, line, commands);
      if (answersInLine(line, commands)) return offer(await outcome);
      session.report(Promise.resolve(outcome).then(({ message }) => message));
      // While the blocks loaded, another menu may have taken this one's place.
      if (field.current) session.resume();
    } catch (error) {
      answer(messageOf(error), true);
    }
  }

  function say(text: string): void {
    chat?.say(text);
    session.resume();
  }

  function offer({ message, suggestion = '/' }: Outcome): void {
    enter(suggestion);
    answer(message, false);
  }

  /** The line may have been closed while a slow command ran. */
  function answer(text: string, isError: boolean): void {
    if (field.current) setReply({ text, isError });
    else session.app.notices.say(text);
  }

  function onKeyDown(event: KeyboardEvent): void {
    // An input method chooses its words with these keys.
    if (event.isComposing) return;
    if (event.key === 'Tab' && !talk) {
      const index = ((cycle?.index ?? -1) + (event.shiftKey ? completions.length - 1 : 1)) % completions.length;
      if (completions.length === 1) enter(completions[0].line);
      else if (completions.length > 1) {
        setCycle({ from: cycle?.from ?? line, index: Math.max(index, 0) });
        setLine(completions[Math.max(index, 0)].line.trimEnd());
      }
    } else if (event.key === 'ArrowUp' || event.key === 'ArrowDown') {
      // Recalling would lose what is being written.
      if (talk && past.current < 0 && line !== '') return event.preventDefault();
      past.current = Math.max(Math.min(past.current + (event.key === 'ArrowUp' ? 1 : -1), pastLines.length - 1), -1);
      enter(pastLines[past.current] ?? (chat?.start === '/' || !chat ? '/' : ''));
    } else return;
    event.preventDefault();
  }

  const title = talk ? 'Chat' : 'Command';
  const firstShown = Math.max((cycle?.index ?? 0) - MAX_COMPLETIONS_SHOWN + 1, 0);
  return (
    <Dialog title={title} kind="bar" onClose={() => session.resume()}>
      {children}
      <p class={reply?.isError ? 'problem' : reply ? '' : 'note'} role={reply?.isError ? 'alert' : 'status'}>
        {reply?.text ?? (usage || 'Tab completes, and ↑ recalls.')}
      </p>
      <div class="tabs completions">
        {completions.slice(firstShown, firstShown + MAX_COMPLETIONS_SHOWN).map((completion, index) => (
          <button
            key={completion.word}
            aria-pressed={firstShown + index === cycle?.index}
            onClick={() => enter(completion.line)}
          >
            {completion.word}
          </button>
        ))}
        {line === '' &&
          chat?.phrases.map((phrase) => (
            <button key={phrase} onClick={() => say(phrase)}>
              {phrase}
            </button>
          ))}
      </div>
      <form onSubmit={(event) => [event.preventDefault(), void jobs.run('submit', submit)]}>
        <input
          ref={field}
          autofocus
          aria-label={title}
          class={talk && 'says'}
          dir={talk ? 'auto' : 'ltr'}
          enterkeyhint={talk ? 'send' : 'go'}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={Boolean(talk)}
          maxLength={MAX_LINE_LENGTH}
          value={line}
          onFocus={({ currentTarget }) => currentTarget.setSelectionRange(MAX_LINE_LENGTH, MAX_LINE_LENGTH)}
          onInput={(event) => enter(event.currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        <button data-repeats>{talk ? 'Send' : 'Run'}</button>
      </form>
    </Dialog>
  );
}
