import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { CATEGORIES } from '../blocks/catalog';
import type { Hotbar } from '../game/hotbar';
import { BlockIcon, blockTitle } from './block-icon';

const ALL = 'All';

function findBlocks(category: string, query: string): string[] {
  const words = query.toLowerCase().split(/[\s_]+/);
  return Object.entries(CATEGORIES)
    .flatMap(([name, blocks]) => (category === ALL || category === name ? blocks : []))
    .filter(({ name, item }) => item === undefined && words.every((word) => name.includes(word)))
    .map(({ name }) => name);
}

export function Inventory({ hotbar, onClose }: { hotbar: Hotbar; onClose: () => void }): JSX.Element {
  const [category, setCategory] = useState(ALL);
  const [query, setQuery] = useState('');
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => panel.current?.focus(), []);
  const names = findBlocks(category, query);

  function onKeyDown(event: KeyboardEvent): void {
    const isTyping = event.target instanceof HTMLInputElement;
    if (event.code === 'Escape' || (event.code === 'KeyE' && !isTyping && !event.repeat)) {
      event.stopPropagation();
      onClose();
    } else if (!isTyping && /^Digit[1-9]$/.test(event.code)) hotbar.select(Number(event.code.at(-1)) - 1);
    else if (isTyping && event.code === 'Enter' && names.length > 0) hotbar.put(names[0]);
  }

  return (
    <div class="panel inventory" role="dialog" aria-label="Blocks" tabIndex={-1} ref={panel} onKeyDown={onKeyDown}>
      <header>
        <input
          type="search"
          placeholder="Search blocks"
          aria-label="Search blocks"
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        <button onClick={onClose}>Done</button>
      </header>
      <nav>
        {[ALL, ...Object.keys(CATEGORIES)].map((name) => (
          <button key={name} aria-pressed={name === category} onClick={() => setCategory(name)}>
            {name}
          </button>
        ))}
      </nav>
      <div class="block-grid">
        {names.map((name) => (
          <button key={name} class="slot" title={blockTitle(name)} onClick={() => hotbar.put(name)}>
            <BlockIcon name={name} />
          </button>
        ))}
      </div>
      <p class="note">{names.length > 0 ? 'A block goes into the chosen hotbar slot.' : 'No block has that name.'}</p>
    </div>
  );
}
