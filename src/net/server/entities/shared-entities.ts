import type { EntityWorld, LiveEntity } from '../../../engine/entities/entity-world';
import { TICKS_PER_SECOND } from '../../../engine/physics/player-motion';
import type { ClientMessage } from '../../../protocol/network/client-messages';
import { ViewerPlayer } from '../../../sim/viewer-player';
import type { Member } from '../member';
import { EntityFeed } from './entity-feed';
import { PageScripts } from './page-scripts';
import { Subjects } from './subjects';

const TICK_MS = 1000 / TICKS_PER_SECOND;

/** A server's entities and its members: it moves each one's player, serves its scripts, and tells it of the rest. */
export class SharedEntities {
  private readonly members = new Map<Member, { player: ViewerPlayer; feed: EntityFeed }>();
  private readonly subjects: Subjects;
  private readonly scripts: PageScripts;
  private tickCount = 0;

  constructor(
    private readonly entities: EntityWorld,
    private readonly nowMilliseconds: () => number,
  ) {
    this.subjects = new Subjects(entities);
    this.scripts = new PageScripts(entities);
    this.scripts.sweep(nowMilliseconds());
  }

  /** A member has none until its first move. Only read it, since its page moves it. */
  playerOf(member: Member): LiveEntity | undefined {
    return this.members.get(member)?.feed.own;
  }

  join(member: Member): void {
    const { entities, scripts } = this;
    const { connection, session } = member;
    const isItsOwn = (entity: LiveEntity): boolean => scripts.isSpawnedBy(entity, session);
    const feed = new EntityFeed(connection, this.subjects, entities.models, isItsOwn);
    this.members.set(member, { player: new ViewerPlayer(entities), feed });
    scripts.noteJoined(member);
    for (const entity of scripts.spawnedBy(session)) feed.include(entity);
    this.restyle(member);
  }

  restyle(member: Member): void {
    const { id, name, color } = member.presence;
    this.members.get(member)?.player.identify({ id, name, color });
  }

  leave(member: Member): void {
    this.members.get(member)?.player.leave();
    this.members.delete(member);
  }

  receive(member: Member, message: ClientMessage): void {
    const found = this.members.get(member);
    if (!found) return;
    const { player, feed } = found;
    if (message.type === 'changeEntities') this.scripts.serve(member, feed, message, this.nowMilliseconds());
    else if (message.type === 'camera') feed.camera = message.place;
    else if (message.type === 'move') this.subjects.stamps.set((feed.own = player.move(message)), message.stamp);
  }

  /** Call in every tick, once everything has moved. Only those who are about to be flushed are sent anything. */
  tick(isDue: (member: Member) => boolean): void {
    const count = ++this.tickCount;
    const nowMs = this.nowMilliseconds();
    if (count % TICKS_PER_SECOND === 0) this.scripts.sweep(nowMs);
    // By the count of ticks, since an entity moves as far in one that runs late.
    this.subjects.refresh((count * TICK_MS) & 0xffff);
    for (const [member, { feed }] of this.members) {
      feed.noteArrivals();
      if (isDue(member)) feed.send(count, nowMs);
    }
  }
}
