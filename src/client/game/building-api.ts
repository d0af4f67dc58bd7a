import type { Build, TaskOptions } from '../../api/building';
import type { Game } from '../../api/game';
import { refuse } from '../../core/parse';
import { checkSelection } from '../../engine/world/check-box';
import { fetched } from '../../core/fetched';
import type { GameBackend } from './backend';
import type { BuildSource } from './builds';
import type { CallQueue } from './call-queue';
import { readBox, readTask } from './read-arguments';

export type BuildingApi = Pick<Game, 'undo' | 'redo' | 'revert' | 'copy' | 'readSchematic' | 'exportSchematic'>;

/** The part of a `Game` that an editor needs: the history, and whole builds. */
export function buildingApi(backend: GameBackend, queue: CallQueue): BuildingApi {
  const { events } = backend;
  async function step(direction: 'undo' | 'redo', options?: TaskOptions): Promise<boolean> {
    const task = readTask(events, options);
    return queue.write([], ({ host }) => host.ask(direction, null, ...task));
  }

  function takeBuild(source: BuildSource, options?: TaskOptions): Promise<Build> {
    const task = readTask(events, options);
    return queue.inTurn(
      [],
      async (viewer) => (await fetched(import('./builds'))).takeBuild(backend, queue, viewer, source, task),
      true,
    );
  }

  return {
    undo: (options) => step('undo', options),
    redo: (options) => step('redo', options),
    copy: async (from, to, options) => takeBuild(readBox(from, to), options),
    async readSchematic(file, options) {
      const isFolder = Array.isArray(file) && file.every((item) => item instanceof File);
      return takeBuild(isFolder || file instanceof Blob ? file : refuse('file', 'a File or a Blob', file), options);
    },

    async revert(from, to, options) {
      const [box, task] = [readBox(from, to), readTask(events, options)];
      return queue.write([], ({ host, nearby }) => {
        checkSelection(nearby, box);
        return host.ask('revert', box, ...task);
      });
    },

    async exportSchematic(from, to, options) {
      const [box, task, version] = [readBox(from, to), readTask(events, options, ['version']), options?.version];
      return queue.inTurn([], ({ host, nearby }) => {
        checkSelection(nearby, box);
        return host.ask('exportBox', { ...box, version: version === undefined ? version : String(version) }, ...task);
      });
    },
  };
}
