/** Starts the name of whatever a hotbar holds that is no block. */
export const ITEM_PREFIX = 'item:';

export function isItemName(name: string): boolean {
  return name.startsWith(ITEM_PREFIX);
}
