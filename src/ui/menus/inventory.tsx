import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { CATEGORIES } from '../../blocks/catalog';
import type { Session } from '../../game/session';
import { blockTitle, LateBlockIcon } from '../block-icon';
import { Dialog } from '../dialog';
import { HotbarView } from '../hud/hotbar-view';
import { useAllBlocks } from '../use-all-blocks';

const ALL = 'All';
const LAST = 'Other';

function categoryNames(): string[] {
  return Object.keys(CATEGORIES).sort((a, b) => Number(a === LAST) - Number(b === LAST));
}

/** A search looks through every category. */
function findBlocks(category: string, query: string): string[] {
  const words = query
    .toLowerCase()
    .split(/[\s_]+/)
    .filter(Boolean);
  return categoryNames()
    .flatMap((name) => (words.length > 0 || category === ALL || category === name ? CATEGORIES[name] : []))
    .filter(({ name, item }) => item === undefined && words.every((word) => name.includes(word)))
    .map(({ name }) => name);
}

export function Inventory({ session }: { session: Session }): JSX.Element {
  const { hotbar } = session.play;
  const [category, setCategory] = useState(ALL);
  const [query, setQuery] = useState('');
  const [pointedAt, setPointedAt] = useState('');
  const search = useRef<HTMLInputElement>(null);
  useAllBlocks();
  const names = findBlocks(category, query);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.target instanceof HTMLInputElement) {
      if (event.key === 'Enter' && names.length > 0)
        hotbar.put(names.find((name) => name === query.trim().toLowerCase().replaceAll(' ', '_')) ?? names[0]);
      return;
    }
    const action = session.app.devices.board.actionFor(event.code);
    if (action === 'inventory' && !event.repeat) session.resume();
    else if (action?.startsWith('slot')) hotbar.select(Number(action.at(-1)) - 1);
    // The letter then lands in the field.
    else if (/^\p{L}$/u.test(event.key) && !event.repeat) search.current?.focus();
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
      <nav class="tabs">
        {[ALL, ...categoryNames()].map((name) => (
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
      <div class="block-grid scrolls">
        {names.map((name) => (
          <button
            key={name}
            class="slot"
            onPointerEnter={() => setPointedAt(name)}
            onFocus={() => setPointedAt(name)}
            onClick={() => hotbar.put(name)}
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
      <HotbarView hotbar={hotbar} isInMenu />
    </Dialog>
  );
}
