import { MAX_NAME_CHARACTERS } from '../../protocol/network/limits';
import { PLAYER_COLORS, type PlayerColor, type PlayerRole, type Presence } from '../../protocol/network/players';
import { plainText } from '../plain-text';
import type { Member } from './member';
import type { PlayerRecord } from './world-store';

/** Names that look alike are the same by this. */
const fold = (name: string): string =>
  name
    .normalize('NFKC')
    .replace(/\p{DI}/gu, '')
    .trim()
    .toLowerCase();

/** Everybody who has ever joined a world, and what they are called. */
export class Roster {
  readonly byId = new Map<number, PlayerRecord>();
  /** Those whose records differ from the store's. */
  readonly unsaved = new Set<PlayerRecord>();
  private readonly byKeyHash = new Map<string, PlayerRecord>();
  private lastPlayer = 0;
  private lastPresence = 0;

  constructor(
    stored: PlayerRecord[],
    private readonly members: ReadonlySet<Member>,
  ) {
    for (const player of stored) this.add(player);
  }

  find(keyHash: string): PlayerRecord | undefined {
    return this.byKeyHash.get(keyHash);
  }

  create(keyHash: string, seenAt: number): PlayerRecord {
    const id = this.lastPlayer + 1;
    const color = PLAYER_COLORS[(id * 3 + 2) % PLAYER_COLORS.length];
    return this.add({ id, keyHash, name: `Player ${id}`, color, place: null, hotbar: null, seenAt, isRemoved: false });
  }

  update(player: PlayerRecord, changes: Partial<PlayerRecord>): void {
    this.unsaved.add(Object.assign(player, changes));
  }

  /** A blank name leaves it as it was. */
  restyle(player: PlayerRecord, { name = '', color = player.color }: { name?: string; color?: PlayerColor }): void {
    const plain = plainText(name, MAX_NAME_CHARACTERS);
    this.update(player, { name: fold(plain) ? plain : player.name, color });
  }

  /** Its name gets a number if somebody else who is there has it. */
  presenceOf(player: PlayerRecord, role: PlayerRole, id = ++this.lastPresence): Presence {
    const taken = new Set([...this.members].flatMap(({ presence }) => (presence.id === id ? [] : fold(presence.name))));
    let { name } = player;
    for (let number = 2; taken.has(fold(name)); number++) name = `${player.name} ${number}`;
    return { id, player: player.id, name, color: player.color, role };
  }

  private add(player: PlayerRecord): PlayerRecord {
    this.byId.set(player.id, player);
    this.byKeyHash.set(player.keyHash, player);
    this.lastPlayer = Math.max(this.lastPlayer, player.id);
    return player;
  }
}
