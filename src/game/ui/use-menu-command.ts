import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { MenuCommand } from '../../client/shell';
import { MENU_COMMAND_EVENT } from './menu-navigation';

/** Hears the commands given inside an element. `handle` returns true for one that it has used up. */
export function useMenuCommand(
  element: RefObject<HTMLElement | null>,
  handle: (command: MenuCommand) => boolean,
): void {
  useLayoutEffect(() => {
    const target = element.current;
    const listener = (event: Event): void => {
      if (!event.defaultPrevented && handle((event as CustomEvent<MenuCommand>).detail)) event.preventDefault();
    };
    target?.addEventListener(MENU_COMMAND_EVENT, listener);
    return () => target?.removeEventListener(MENU_COMMAND_EVENT, listener);
  });
}
