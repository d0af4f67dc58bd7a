import type { ServerEnding, ServerState } from '../../api/server';
import type { LineNews } from '../../protocol/host-messages';

type Ended = Extract<LineNews, { type: 'ended' }>;

function endingOf({ reason, message }: Ended, lostEdits: number): ServerEnding {
  const known = reason === 'secret' || reason === 'removed' || reason === 'release' ? reason : 'other';
  return { reason: known, message, reloadHelps: known === 'release' || known === 'other', lostEdits };
}

/** What a piece of news changes in how a joined world stands. */
export function changesFrom(news: LineNews, { me, present, unacknowledgedEdits }: ServerState): Partial<ServerState> {
  switch (news.type) {
    case 'welcome':
      return {
        connection: 'joined',
        storageProblem: null,
        worldName: news.world.name,
        me: news.you,
        present: [...news.others, news.you],
      };
    case 'present': {
      const { presence } = news;
      const place = present.findIndex(({ id }) => id === presence.id);
      return {
        me: presence.id === me.id ? presence : me,
        present: place < 0 ? [...present, presence] : present.with(place, presence),
      };
    }
    case 'left':
      return { present: present.filter(({ id }) => id !== news.id) };
    case 'storage':
      return { storageProblem: news.problem };
    case 'dropped':
      return { connection: 'rejoining', present: [me] };
    case 'ended':
      return { connection: 'ended', ending: endingOf(news, unacknowledgedEdits), present: [me] };
    default:
      return {};
  }
}
