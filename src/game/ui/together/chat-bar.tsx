import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { InputError } from '../../../core/input-error';
import { MAX_CHAT_CHARACTERS } from '../../../protocol/network/limits';
import { togetherCommands } from '../../commands/together-commands';
import type { ChatLog } from '../../together/chat-log';
import type { JoinedSession } from '../../session';
import { CommandLine } from '../menus/command-line';
import { useMenuCommand } from '../use-menu-command';
import { useStore } from '../use-store';
import { ChatLines } from './chat-lines';

/** A gamepad cannot type. */
const PHRASES = ['Hello!', 'Yes', 'No', 'Come and look', 'Wait for me', 'Thanks!', 'Bye!'];
const STEP_PIXELS = 48;

function History({ chat }: { chat: ChatLog }): JSX.Element {
  const { lines } = useStore(chat);
  const list = useRef<HTMLDivElement>(null);
  /** Returns whether it moved. */
  function scrollBy(pixels: number): boolean {
    const before = list.current?.scrollTop;
    list.current?.scrollBy(0, pixels);
    return before !== list.current?.scrollTop;
  }
  useMenuCommand(list, (command) => /up|down/.test(command) && scrollBy(command === 'up' ? -STEP_PIXELS : STEP_PIXELS));
  useLayoutEffect(() => {
    function onKeyDown({ key, isComposing }: KeyboardEvent): void {
      const page = (list.current?.clientHeight ?? 0) * 0.8;
      if (!isComposing && key.startsWith('Page')) scrollBy(key === 'PageUp' ? -page : page);
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
  return (
    <div ref={list} class="chat-history scrolls" role="log" aria-label="Chat so far" tabIndex={0}>
      <div>
        <ChatLines lines={lines} />
      </div>
    </div>
  );
}

/** The command line of a joined world, where a line with no slash is said to everybody. */
export function ChatBar({ session, isCommand }: { session: JoinedSession; isCommand: boolean }): JSX.Element {
  const { together } = session;
  const { chat } = together;
  const { me, connection } = useStore(together.state);
  const { kind } = useStore(session.app.devices);
  // For completing names. Without them, those who are here are still offered.
  useEffect(() => void (me.role === 'owner' && together.listKnown().catch(() => {})), [together]);
  useStore(together.known);

  function say(text: string): void {
    const { length } = [...text];
    if (length > MAX_CHAT_CHARACTERS)
      throw new InputError(`A message may have ${MAX_CHAT_CHARACTERS} characters, and this has ${length}.`);
    void chat.send(text);
  }

  return (
    <CommandLine
      session={session}
      commands={togetherCommands(session)}
      chat={{
        start: isCommand ? '/' : chat.draft,
        hint:
          connection === 'joined'
            ? 'Everybody here reads it. Start with / for a command.'
            : 'The connection is down. It is sent when that is back.',
        phrases: kind === 'pad' ? PHRASES : [],
        keep: (text) => (chat.draft = text),
        say,
      }}
    >
      <History chat={chat} />
    </CommandLine>
  );
}
