import type { Json } from '../../api/common';
import type { Game } from '../../api/game';
import { InputError } from '../../core/input-error';
import type { WorldRecord } from '../../engine/storage/world-record';
import { toJsonText } from './read-arguments';

/** It is written again with every save of the world, so it must stay small. */
const MAX_DATA_CHARACTERS = 1_000_000;

/** A game's own values. With no `keep`, they last as long as the game. */
export function dataApi(
  first?: WorldRecord['data'],
  keep?: (data: WorldRecord['data']) => unknown,
): Pick<Game, 'getData' | 'setData'> {
  let texts = new Map(first);
  return {
    getData(key) {
      const text = texts.get(String(key));
      return text === undefined ? undefined : (JSON.parse(text) as Json);
    },

    async setData(key, value) {
      const changed = new Map(texts);
      if (value === undefined) changed.delete(String(key));
      else changed.set(String(key), toJsonText('value', value, MAX_DATA_CHARACTERS));
      const size = [...changed].reduce((sum, [name, text]) => sum + name.length + text.length, 0);
      if (size > MAX_DATA_CHARACTERS)
        throw new InputError(
          `a world's data would take ${size} characters as JSON, and may take ${MAX_DATA_CHARACTERS}`,
        );
      texts = changed;
      await keep?.([...texts]);
    },
  };
}
