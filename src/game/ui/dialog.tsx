import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { keepFocusIn, recoverFocus } from './menu-navigation';
import { useMenuCommand } from './use-menu-command';

interface DialogProps {
  title: string;
  /** Its shape: see styles/menus.css. */
  kind: 'small' | 'medium' | 'large' | 'bar';
  onClose(): void;
  onKeyDown?(event: KeyboardEvent): void;
  children: ComponentChildren;
}

/** A modal panel. The browser keeps the focus inside it, and gives it back afterward. */
export function Dialog({ title, kind, onClose, onKeyDown, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    if (!element) return;
    const keeper = keepFocusIn(element);
    element.showModal();
    return () => {
      keeper.disconnect();
      element.close();
      recoverFocus();
    };
  }, []);
  useMenuCommand(dialog, (command) => {
    if (command === 'back') onClose();
    return command === 'back';
  });
  return (
    // A phone's back button cancels it.
    <dialog
      ref={dialog}
      class={kind}
      aria-label={title}
      onKeyDown={onKeyDown}
      onCancel={(event) => event.target === dialog.current && onClose()}
    >
      <header>
        <h2>{title}</h2>
        <button class="close" aria-label="Close" onClick={onClose}>
          ✕
        </button>
      </header>
      {children}
    </dialog>
  );
}
