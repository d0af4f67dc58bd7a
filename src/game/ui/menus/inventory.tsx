import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { findBlocks } from '../../tools/find-blocks';
import type { Session } from '../../session';
import { blockTitle, LateBlockIcon } from '../block-icon';
import { Dialog } from '../dialog';
import { HotbarView } from '../hud/hotbar-view';
import { useAllBlocks } from '../use-all-blocks';
import { CATEGORIES } from '../../../content/blocks/family';
import { CREATURE_IDS } from '../../../content/creatures/species';
import { ITEM_PREFIX } from '../../../core/item-names';
import { registeredBlocks } from '../../../engine/blocks/state-registry';

const ALL = 'All';
const CREATURES = 'Creatures';
const NEXT_LETTER_MS = 400;

function blocksIn(category: string): string[] {
  const blocks = registeredBlocks();
  const creatures = category === ALL || category === CREATURES ? CREATURE_IDS.map((id) => ITEM_PREFIX + id) : [];
  return CATEGORIES.filter((name) => category === ALL || category === name)
    .flatMap((name) => blocks.filter((block) => block.category === name))
    .flatMap(({ name, item }) => (item === undefined ? name : []))
    .concat(creatures);
}

function startsAWord(letters: string): boolean {
  return blocksIn(ALL).some((name) => `_${name.replace(ITEM_PREFIX, '')}`.includes(`_${letters.toLowerCase()}`));
}

export function Inventory({ session }: { session: Session }): JSX.Element {
  const { game } = session;
  const [category, setCategory] = useState(ALL);
  const [query, setQuery] = useState('');
  const [pointedAt, setPointedAt] = useState('');
  const [hasTaken, setHasTaken] = useState(false);
  const search = useRef<HTMLInputElement>(null);
  /** The letter that opens this, while it may yet turn out to be the first of a word. */
  const closing = useRef<{ letter: string; timer: number } | null>(null);
  useLayoutEffect(() => () => clearTimeout(closing.current?.timer), []);
  const hasAll = useAllBlocks();
  const names = useMemo(() => findBlocks(blocksIn(query.trim() ? ALL : category), query), [category, query, hasAll]);

  function take(name: string): void {
    game.configurePlayer({ held: name });
    setHasTaken(true);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, code, target, repeat } = event;
    const field = search.current;
    if (repeat || !field) return;
    if (target === field) return void (key === 'Enter' && names.length > 0 && take(names[0]));
    const action = session.app.devices.board.actionFor(code);
    const isLetter = /^\p{L}$/u.test(key);
    if (closing.current) {
      const { letter, timer } = closing.current;
      clearTimeout(timer);
      closing.current = null;
      if (!isLetter || !startsAWord(letter + key)) return session.resume();
      // The key's own letter then lands after it.
      field.value = letter;
      field.focus();
    } else if (action === 'inventory' && !isLetter) session.resume();
    else if (action === 'inventory' && hasTaken)
      closing.current = { letter: key, timer: window.setTimeout(() => session.resume(), NEXT_LETTER_MS) };
    else if (isLetter || key === 'Backspace') {
      // The key then lands in the field, and starts a new search.
      field.focus();
      field.select();
    } else if (action?.startsWith('slot')) game.configurePlayer({ selectedSlot: Number(action.at(-1)) - 1 });
  }

  return (
    <Dialog title="Blocks" kind="large" onClose={() => session.resume()} onKeyDown={onKeyDown}>
      <input
        ref={search}
        type="search"
        placeholder="Search"
        aria-label="Search blocks"
        value={query}
        onInput={(event) => setQuery(event.currentTarget.value)}
      />
      <nav class="tabs categories">
        {[ALL, ...CATEGORIES, CREATURES].map((name) => (
          <button
            key={name}
            autofocus={name === ALL}
            aria-pressed={name === (query ? ALL : category)}
            onClick={() => [setCategory(name), setQuery('')]}
          >
            {name}
          </button>
        ))}
      </nav>
      <div class="block-grid scrolls" data-repeats>
        {names.map((name) => (
          <button
            key={name}
            class="slot"
            onPointerEnter={() => setPointedAt(name)}
            onFocus={() => setPointedAt(name)}
            onClick={() => take(name)}
          >
            <LateBlockIcon name={name} />
          </button>
        ))}
      </div>
      <p class="note centred">
        {names.length === 0
          ? 'No block has that name.'
          : names.includes(pointedAt)
            ? blockTitle(pointedAt)
            : 'Choose a slot below, and then a block for it.'}
      </p>
      <HotbarView session={session} isInMenu />
    </Dialog>
  );
}
