import { useLayoutEffect, useState } from 'preact/hooks';
import type { Store } from '../../core/store';

export function useStore<Value extends object>(store: Store<Value>): Readonly<Value> {
  const [, setValue] = useState(store.value);
  useLayoutEffect(() => {
    setValue(store.value);
    return store.subscribe(() => setValue(store.value));
  }, [store]);
  return store.value;
}
