import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { messageOf } from '../../../core/input-error';
import { SingleFlight } from '../../../core/single-flight';
import { completeCommand, type Outcome, runCommand } from '../../commands/commands';
import type { Session } from '../../session';
import { Dialog } from '../dialog';
import { useAllBlocks } from '../use-all-blocks';
import { loadBlockSets } from '../../../engine/blocks/block-sets';

const MAX_COMPLETIONS_SHOWN = 12;
const MAX_LINE_LENGTH = 500;

/** Newest first. It lasts as long as the page. */
const pastLines: string[] = [];

export function CommandLine({ session }: { session: Session }): JSX.Element {
  const [line, setLine] = useState('/');
  const [reply, setReply] = useState<{ text: string; isError: boolean } | null>(null);
  /** While Tab steps through completions: the line that they complete, and which of them is in. */
  const [cycle, setCycle] = useState<{ from: string; index: number } | null>(null);
  useAllBlocks();
  const [jobs] = useState(() => new SingleFlight());
  const past = useRef(-1);
  const field = useRef<HTMLInputElement>(null);
  const { usage, completions } = completeCommand(session, cycle?.from ?? line);

  function enter(text: string): void {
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
      await loadBlockSets().catch(() => {});
      const outcome = runCommand(session, line);
      // An answer that leads on to another command keeps the line open for it.
      if (/^[\s/]*locate/i.test(line)) return offer(await outcome);
      session.report(Promise.resolve(outcome).then(({ message }) => message));
      // While the blocks loaded, another menu may have taken this one's place.
      if (field.current) session.resume();
    } catch (error) {
      setReply({ text: messageOf(error), isError: true });
    }
  }

  function offer({ message, suggestion = '/' }: Outcome): void {
    enter(suggestion);
    setReply({ text: message, isError: false });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Tab') {
      const index = ((cycle?.index ?? -1) + (event.shiftKey ? completions.length - 1 : 1)) % completions.length;
      if (completions.length === 1) enter(completions[0].line);
      else if (completions.length > 1) {
        setCycle({ from: cycle?.from ?? line, index: Math.max(index, 0) });
        setLine(completions[Math.max(index, 0)].line.trimEnd());
      }
    } else if (event.key === 'ArrowUp' || event.key === 'ArrowDown') {
      past.current = Math.max(Math.min(past.current + (event.key === 'ArrowUp' ? 1 : -1), pastLines.length - 1), -1);
      enter(pastLines[past.current] ?? '/');
    } else return;
    event.preventDefault();
  }

  const firstShown = Math.max((cycle?.index ?? 0) - MAX_COMPLETIONS_SHOWN + 1, 0);
  return (
    <Dialog title="Command" kind="bar" onClose={() => session.resume()}>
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
      </div>
      <form onSubmit={(event) => [event.preventDefault(), void jobs.run('submit', submit)]}>
        <input
          ref={field}
          autofocus
          aria-label="Command"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          maxLength={MAX_LINE_LENGTH}
          value={line}
          onFocus={({ currentTarget }) => currentTarget.setSelectionRange(MAX_LINE_LENGTH, MAX_LINE_LENGTH)}
          onInput={(event) => enter(event.currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        <button data-repeats>Run</button>
      </form>
    </Dialog>
  );
}
