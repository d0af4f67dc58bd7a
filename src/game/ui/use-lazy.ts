import { useLayoutEffect, useState } from 'preact/hooks';
import { fetched } from '../../core/fetched';

/** A module that the first frame does not need. */
export class Lazy<Module> {
  module: Module | undefined;

  constructor(private readonly importIt: () => Promise<Module>) {}

  async load(): Promise<Module> {
    return (this.module ??= await fetched(this.importIt()));
  }
}

/** Fetches the module each time that it comes to be wanted and is not here. Undefined until it has arrived. */
export function useLazy<Module>(
  lazy: Lazy<Module>,
  isWanted: boolean,
  onFailure: (error: Error) => void,
): Module | undefined {
  const [, setArrived] = useState(false);
  const { module } = lazy;
  useLayoutEffect(() => {
    if (isWanted && !module) lazy.load().then(() => setArrived(true), onFailure);
  }, [isWanted]);
  return module;
}
