import type { BlockHit } from '../../api/blocks';
import type { Game } from '../../api/game';
import { boundsFrom, type Vec3 } from '../../core/coordinates';
import { FACE_NORMALS } from '../../core/faces';
import { unpackLight } from '../../core/light-value';
import { parseStateIn } from '../../engine/blocks/states';
import type { RayHit } from '../../engine/physics/raycast';
import { withOtherHalf } from '../../engine/rules/block-edits';
import { numberBetween, parsePosition, refuse } from '../../core/parse';
import type { Viewer } from '../view/viewer';
import type { ScriptEvents } from './script-events';
import { checkBox, checkHeight } from '../../engine/world/check-box';
import { readBox, readCell, readTask, toCell } from './read-arguments';
import { namesItsHalf, namesItsShape } from './typed-blocks';
import { readVolume } from './read-volume';

/** Each column that a ray crosses may have to be generated, while edits wait. */
export const MAX_RAY_BLOCKS = 1024;
const parseReach = numberBetween(0, MAX_RAY_BLOCKS);

function readDirection(given: Vec3): Vec3 {
  const length = given?.length === 3 ? Math.hypot(...given) : NaN;
  if (!(length > 0 && length < Infinity)) refuse('direction', 'three numbers that are not all 0', given);
  return Array.from(given, (part) => part / length) as Vec3;
}

export type BlockApi = Pick<
  Game,
  'getBlock' | 'setBlock' | 'getLight' | 'fill' | 'getBlocks' | 'setBlocks' | 'raycast'
>;

/** As much of a world as these calls need. A server has one too. */
export interface BlockTarget extends Pick<Viewer, 'edit'> {
  host: Pick<Viewer['host'], 'ask' | 'blockScope'>;
  nearby: { minY: number; maxY: number };
}

/** See `CallQueue`. */
export type BlockCall = <Result>(states: string[], send: (target: BlockTarget) => Promise<Result>) => Promise<Result>;

/** The part of a `Game` that reads and writes blocks. */
export function blockApi(
  { events }: { events: Pick<ScriptEvents, 'guard'> },
  { inTurn, write }: Record<'inTurn' | 'write', BlockCall>,
): BlockApi {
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

    async fill(from, to, state, options) {
      const [box, text, task] = [readBox(from, to), String(state), readTask(events, options)];
      return write([text], ({ host, nearby }) => {
        const fill = { from: box.low, to: box.high, state: parseStateIn(host.blockScope, text) };
        checkBox(nearby, box, 'a fill');
        return host.ask('fill', { ...fill, exact: namesItsShape(text) }, ...task);
      });
    },

    async getBlocks(from, to) {
      const box = readBox(from, to);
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
