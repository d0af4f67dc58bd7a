// What a server does with each message from a client that it has let in.
import { InputError } from '../../core/input-error';
import { type Ask, type ClientMessage, isChange, ROLE_NEEDED } from '../../protocol/network/client-messages';
import { MAX_OPEN_REQUESTS } from '../../protocol/network/limits';
import { hasRole, ONLY_VISITING } from '../../protocol/network/players';
import type { Outcome } from '../../protocol/network/server-messages';
import { answerAsk } from './asks';
import type { Member } from './member';
import type { Room } from './room';
import { Upload } from './uploads';

/** It throws an `InputError` for what no honest client sends, which ends the connection. */
export function serveMessage(room: Room, member: Member, message: ClientMessage): void {
  const { feed, session } = member;
  switch (message.type) {
    case 'heartbeat':
      return;
    case 'watch':
      room.activeColumns.noteWatched(message.add);
      return feed.watch(message.add, message.drop, room.blocks.edited);
    case 'fetch':
      return feed.fetch(message.key);
    case 'request':
      return serveRequest(room, member, message.id, message.ask);
    case 'cancel':
      return session.lane.cancel(message.id);
    case 'upload':
      // A visitor's `write` is refused in its turn.
      if (!hasRole(member.presence.role, ROLE_NEEDED.write)) return;
      return (member.upload ??= new Upload(room.uploaded)).add(message.key, message.bytes);
    case 'keep':
      return room.roster.update(member.player, { place: message.place, hotbar: message.hotbar });
  }
}

function serveRequest(room: Room, member: Member, id: number, ask: Ask): void {
  const { session, presence, feed } = member;
  const upload = ask.type === 'write' ? member.upload : null;
  if (upload) member.upload = null;
  // It goes to whichever connection the session has by then.
  const answer = (outcome: Outcome): void => {
    upload?.free();
    session.member?.feed.sendAfterOwed({ type: 'outcome', id, ...outcome });
    room.hurry(session.member);
  };
  if (session.open.has(id)) return upload?.free();
  // After a break, one may be answered twice: as it ends, and from its receipt when it is sent again.
  if (session.open.size + feed.heldCount >= 2 * MAX_OPEN_REQUESTS) {
    upload?.free();
    throw new InputError(`it has over ${MAX_OPEN_REQUESTS} requests under way`);
  }
  const needed = ROLE_NEEDED[ask.type];
  if (!hasRole(presence.role, needed)) {
    const refusal = needed === 'owner' ? "Only the world's owner can do that." : ONLY_VISITING;
    return answer({ refusal, code: 'forbidden' });
  }
  if (!isChange(ask)) {
    try {
      return answer({ answer: answerAsk(room, member, id, ask) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return answer({ refusal: error.message, code: error.code });
    }
  }
  const earlier = id <= session.lastRequest && room.store.receipt(session.lane.session as string, id);
  if (earlier) return answer(earlier);
  if (upload?.isDropped)
    return answer({ refusal: 'The server is busy with other pastes. Try again soon.', code: 'network' });
  session.open.add(id);
  session.lastRequest = Math.max(session.lastRequest, id);
  room.authority.change(session.lane, ask, upload?.columns ?? [], {
    request: id,
    onProgress: (share) => session.member?.connection.send({ type: 'progress', id, share }),
    onOutcome(outcome) {
      session.open.delete(id);
      answer(outcome);
    },
  });
}
