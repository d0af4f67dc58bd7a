import type { JSX } from 'preact';
import type { ChatLine } from '../../together/chat-log';
import { PlayerName } from './player-name';

/** What is not a player's has a badge, which no name can look like. A screen reader hears "Player" before each name. */
const BADGES: Partial<Record<ChatLine['kind'], string>> = { server: 'Server', waiting: 'Waiting', unsent: 'Not sent' };

export function ChatLines({ lines }: { lines: ChatLine[] }): JSX.Element[] {
  return lines.map(({ id, kind, from, text, problem }) => (
    <p key={id} class={`chat-line ${kind}`}>
      {from ? (
        <>
          <span class="unseen">Player </span>
          <PlayerName name={from.name} color={from.color} />
          {kind === 'said' && ':'}
        </>
      ) : (
        <b class="badge">{BADGES[kind]}</b>
      )}{' '}
      <bdi>{text}</bdi>
      {problem && <span class="problem"> {problem}</span>}
    </p>
  ));
}
