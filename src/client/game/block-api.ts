import type { BlockHit } from '../../api/blocks';
import type { Game } from '../../api/game';
import { boundsBetween, boundsFrom, type Vec3, WORLD_LIMIT } from '../../core/coordinates';
import { FACE_NORMALS } from '../../core/faces';
import { unpackLight } from '../../core/light-value';
import { parseStateIn } from '../../engine/blocks/states';
import type { RayHit } from '../../engine/physics/raycast';
import { withOtherHalf } from '../../engine/rules/block-edits';
import { numberBetween, parsePosition, refuse } from '../../core/parse';
import type { Viewer } from '../view/viewer';
import type { GameBackend } from './backend';
import { loadBlocksNamed } from '../../engine/blocks/block-sets';
import { checkBox, checkHeight, fillRequest, namesItsHalf, namesItsShape } from './typed-blocks';
import { BlockChangeFeed } from './block-change-feed';
import { readVolume } from './read-volume';

const parseCoordinate = numberBetween(-WORLD_LIMIT, WORLD_LIMIT);
/** Each column that a ray crosses may have to be generated, while edits wait. */
export const MAX_RAY_BLOCKS = 1024;
const parseReach = numberBetween(0, MAX_RAY_BLOCKS);

function toCell(...point: Vec3): Vec3 {
  return point.map((value, axis) => Math.floor(parseCoordinate('xyz'[axis], value))) as Vec3;
}

function readCell(name: string, point: Vec3): Vec3 {
  return parsePosition(name, point).map(Math.floor) as Vec3;
}

function readDirection(given: Vec3): Vec3 {
  const length = given?.length === 3 ? Math.hypot(...given) : NaN;
  if (!(length > 0 && length < Infinity)) refuse('direction', 'three numbers that are not all 0', given);
  return Array.from(given, (part) => part / length) as Vec3;
}

export type BlockApi = Pick<
  Game,
  'getBlock' | 'setBlock' | 'getLight' | 'fill' | 'getBlocks' | 'setBlocks' | 'raycast'
>;

/**
 * The part of a `Game` that reads and writes blocks. Its calls reach the host in the order that they were made. Call
 * `updateWatch` when a handler for `blockChange` has come or gone.
 */
export function blockApi({ events, withViewer, keepOpen, redraw }: GameBackend): BlockApi & { updateWatch(): void } {
  let last: Promise<unknown> = Promise.resolve();
  let feed: BlockChangeFeed | undefined;
  function inTurn<Result>(states: string[], send: (viewer: Viewer) => Promise<Result>): Promise<Result> {
    const ready = last.then(() => loadBlocksNamed(states));
    last = ready.catch(() => {});
    return ready.then(() => withViewer(send));
  }
  /** It resolves after the handlers have heard of its changes. */
  async function write<Result>(states: string[], send: (viewer: Viewer) => Promise<Result>): Promise<Result> {
    const result = await inTurn(states, send);
    redraw();
    await feed?.delivered;
    return result;
  }
  const read = (...point: Vec3): Promise<{ state: string; light: number }> =>
    inTurn([], ({ host }) => host.ask('read', toCell(...point)));

  return {
    getBlock: async (x, y, z) => (await read(x, y, z)).state,
    getLight: async (x, y, z) => unpackLight((await read(x, y, z)).light),
    setBlock: (x, y, z, state) =>
      write([String(state)], (viewer) => {
        const text = String(state);
        const edit = { position: toCell(x, y, z), state: parseStateIn(viewer.host.blockScope, text) };
        const edits = namesItsHalf(text) ? [edit] : withOtherHalf(edit);
        for (const { position } of edits) checkHeight(viewer.nearby, position[1]);
        return viewer.edit(edits, namesItsShape(text));
      }),

    async fill(from, to, state) {
      const [first, second, text] = [readCell('from', from), readCell('to', to), String(state)];
      return write([text], (viewer) => viewer.host.ask('fill', fillRequest(viewer, first, second, text)));
    },

    async getBlocks(from, to) {
      const box = boundsBetween(readCell('from', from), readCell('to', to));
      return inTurn([], ({ host, nearby }) => {
        checkBox(nearby, box, 'getBlocks');
        return host.ask('getBlocks', box);
      });
    },

    async setBlocks(at, blocks) {
      const [corner, { size, palette, cells }] = [readCell('at', at), readVolume(blocks)];
      const box = boundsFrom(corner, size);
      readCell("the blocks' far corner", box.high);
      return write(
        palette.filter((text) => text !== null),
        ({ host, nearby }) => {
          checkBox(nearby, box, 'setBlocks');
          const states = palette.map((text) => (text === null ? null : parseStateIn(host.blockScope, text)));
          return host.ask('setBlocks', { corner, size, palette: states, cells });
        },
      );
    },

    async raycast(origin, direction, reach) {
      const ray = {
        origin: parsePosition('origin', origin),
        direction: readDirection(direction),
        reach: parseReach('reach', reach),
      };
      const hit = await inTurn([], ({ host }) => host.ask('raycast', ray));
      return hit && toBlockHit(hit, hit.state);
    },

    updateWatch() {
      // Whatever keeps the world from opening is told of where it is opened.
      keepOpen().catch(() => {});
      inTurn([], async ({ host }) => {
        const tell = (): void => host.tell({ type: 'watchBlocks', isOn: events.isHeard('blockChange') });
        tell();
        if (feed) return;
        feed = new BlockChangeFeed(events, () => host.isStopped);
        host.events.on('blocksChanged', (changes) => feed?.add(changes));
        host.events.on('replaced', tell);
      }).catch(() => {});
    },
  };
}

export function toBlockHit({ cell, face, point, distance }: Omit<RayHit, 'state'>, state: string): BlockHit {
  return {
    position: [...cell],
    normal: [...FACE_NORMALS[face]],
    state,
    point: [...point],
    distance,
  };
}
