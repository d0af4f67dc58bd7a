import type { BlockHit } from '../../api/blocks';
import type { Game } from '../../api/game';
import { type Vec3, WORLD_LIMIT } from '../../core/coordinates';
import { FACE_NORMALS } from '../../core/faces';
import { unpackLight } from '../../core/light-value';
import { formatState, parseStateIn } from '../../engine/blocks/states';
import type { RayHit } from '../../engine/physics/raycast';
import { withOtherHalf } from '../../engine/rules/block-edits';
import { numberBetween } from '../../protocol/parse';
import type { Viewer } from '../view/viewer';
import type { GameBackend } from './backend';
import { checkHeight, namesItsHalf, namesItsShape } from './typed-blocks';
import { loadBlocksNamed } from '../../engine/blocks/block-sets';

const parseCoordinate = numberBetween(-WORLD_LIMIT, WORLD_LIMIT);

function toCell(...point: Vec3): Vec3 {
  return point.map((value, axis) => Math.floor(parseCoordinate('xyz'[axis], value))) as Vec3;
}

/** The part of a `Game` that reads and writes blocks. Its calls reach the host in the order that they were made. */
export function blockApi({ withViewer, redraw }: GameBackend): Pick<Game, 'getBlock' | 'setBlock' | 'getLight'> {
  let last: Promise<unknown> = Promise.resolve();
  function inTurn<Result>(states: string[], send: (viewer: Viewer) => Promise<Result>): Promise<Result> {
    const ready = last.then(() => loadBlocksNamed(states));
    last = ready.catch(() => {});
    return ready.then(() => withViewer(send));
  }
  const read = (...point: Vec3): Promise<{ state: string; light: number }> =>
    inTurn([], ({ host }) => host.ask('read', toCell(...point)));
  return {
    getBlock: async (x, y, z) => (await read(x, y, z)).state,
    getLight: async (x, y, z) => unpackLight((await read(x, y, z)).light),
    setBlock: (x, y, z, state) =>
      inTurn([String(state)], (viewer) => {
        const text = String(state);
        const edit = { position: toCell(x, y, z), state: parseStateIn(viewer.host.blockScope, text) };
        const edits = namesItsHalf(text) ? [edit] : withOtherHalf(edit);
        for (const { position } of edits) checkHeight(viewer.nearby, position[1]);
        return viewer.edit(edits, namesItsShape(text)).then(redraw);
      }),
  };
}

export function toBlockHit({ cell, face, state, point, distance }: RayHit): BlockHit {
  return {
    position: [...cell],
    normal: [...FACE_NORMALS[face]],
    state: formatState(state),
    point: [...point],
    distance,
  };
}
