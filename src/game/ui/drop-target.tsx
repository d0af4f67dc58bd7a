import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { fromDrop } from '../../compat/loading/choose';
import type { Files } from '../files/lazy-files';

/** The whole page takes files, and says so while one is held over it. */
export function DropTarget({ files }: { files: Files }): JSX.Element {
  const sign = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const lifetime = new AbortController();
    // The next element is entered before the last is left.
    let entered: EventTarget | null = null;
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      // Or the browser would leave the game to show the file.
      event.preventDefault();
      if (event.type === 'dragenter') entered = event.target;
      if (event.type === 'drop' || (event.type === 'dragleave' && event.target === entered)) entered = null;
      sign.current?.togglePopover(entered !== null);
      if (event.type === 'drop') void files.open(fromDrop(event.dataTransfer));
    }
    for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, onDrag, { signal: lifetime.signal });
    return () => lifetime.abort();
  }, [files]);
  return (
    <div ref={sign} popover="manual" class="drop-sign">
      Drop a world, a build or a pack
    </div>
  );
}
