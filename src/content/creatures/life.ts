import type { Vec3 } from '../../api/common';
import { distanceAcross } from '../../core/coordinates';
import { InputError } from '../../core/input-error';
import { Random } from '../../core/random';
import type { Entity } from '../../api/entities';
import { Emitter } from '../../core/emitter';
import { separate } from './behaviour/separation';
import { cellUnder } from './behaviour/steps';
import { Creature, type Identity, pickLook } from './creature';
import { Crowd } from './crowd';
import { CREATURE_ART } from './models';
import { Rope } from './rope';
import { Roster } from './roster';
import type { CreatureId } from './species';
import { Population } from './wild/population';
import type { CreatureGame, Limits, Player, Watcher } from './world';
import type { Voice } from './voices';

/** How often it sees to herds that come and go and to fences, and how often it looks for tame creatures. */
const REVIEW_SECONDS = 0.15;
const SEARCH_SECONDS = 1;
/** A creature waits as it is while every watcher is further off. */
const AWAKE_BLOCKS = 144;
/** A lead slips when it is stretched further. */
const LEAD_BLOCKS = 16;
const EARSHOT_BLOCKS = 24;
/** A creature calls about this often, but a crowd of them no more often than every `CALL_GAP_SECONDS`. */
const CALL_SECONDS = 28;
const CALL_GAP_SECONDS = 2.5;
/** How many reviews may go by while the ground round a changed column is read. */
const FENCE_TRIES = 12;

function voiceOf({ identity }: Creature): Voice {
  const { voice } = CREATURE_ART[identity.id];
  return identity.isYoung ? (voice.young ?? voice) : voice;
}

/** The creatures of one world: it moves them all, and is how they are placed, led and removed. */
export class Life {
  /** `slipped` comes when a lead has been stretched too far. */
  readonly events = new Emitter<{ slipped: { creature: Creature; holder: string } }>();
  private readonly roster: Roster;
  private readonly population: Population | null;
  private readonly players = new Map<string, Player>();
  private readonly ropes = new Map<Creature, Rope>();
  /** The changed columns in which something may have been shut in, by their least corners. */
  private readonly changed = new Map<string, { x: number; z: number; tries: number }>();
  private readonly random = new Random(Date.now());
  private readonly watchers = new Crowd<Watcher>(AWAKE_BLOCKS * 2, ({ camera }) => camera);
  private awake: Creature[] = [];
  private readonly due = { review: 0, search: 0, call: 0 };

  constructor(
    private readonly game: CreatureGame,
    private readonly findWatchers: () => Watcher[],
    private readonly limits: Limits = { wild: Infinity, awake: Infinity },
  ) {
    const { seed } = game.world();
    this.roster = new Roster(game);
    this.population = seed === null ? null : new Population(game, this.roster, seed, limits.wild);
  }

  /** Call in every tick. */
  advance(seconds: number): void {
    const { roster, due } = this;
    this.watch(seconds);
    roster.around.ground.advance(seconds);
    if ((due.search -= seconds) <= 0) this.search();
    if ((due.review -= seconds) <= 0) this.review();
    if ((due.call -= seconds) <= 0) this.callOut();
    separate(this.awake);
    for (const creature of this.awake) this.advanceOne(creature, seconds);
    for (const [creature, rope] of this.ropes) this.pull(creature, rope);
    roster.throwFailure();
  }

  /** Resolves once every creature that should be in sight is there, at its full size. */
  async settle(): Promise<void> {
    const { roster } = this;
    this.watch(0);
    this.search();
    await this.population?.settle(this.watchers);
    await roster.idle();
    for (const creature of roster.creatures) {
      if (creature.isLeaving) roster.drop(creature);
      else creature.grow(Infinity);
    }
    this.awake = this.findAwake();
    roster.throwFailure();
  }

  /** Call when blocks have changed in the column with this least corner. */
  columnChanged(x: number, z: number): void {
    const { roster } = this;
    const noted = roster.around.ground.refresh(x, z).then(() => this.changed.set(`${x} ${z}`, { x, z, tries: 0 }));
    void roster.track(noted);
  }

  /** Whether a change to that column has it read again. */
  hasRead(x: number, z: number): boolean {
    return this.roster.around.ground.holds(x, z);
  }

  get creatureCount(): number {
    return this.roster.creatures.size;
  }

  /** Null for an entity that is no creature. */
  creatureOf(entity: Entity): Creature | null {
    const creature = this.roster.creatureOf(entity);
    return creature?.animal.isGone === false ? creature : null;
  }

  creatureWithId(id: number): Creature | null {
    const entity = this.game.entities().find((it) => it.id === id);
    return entity ? this.creatureOf(entity) : null;
  }

  /** Adds a tame creature. Given only an id, it has any look. */
  async place(given: CreatureId | Identity, position: Vec3, yaw: number): Promise<Creature> {
    const { roster, random } = this;
    const { ground } = roster.around;
    const identity =
      typeof given === 'string'
        ? { id: given, look: pickLook(given, random.next()), isYoung: false, origin: null }
        : given;
    await ground.read(Math.floor(position[0]), Math.floor(position[2]));
    const cell = cellUnder(ground, ...position);
    if (cell?.fluid === 'lava') throw new InputError('No creature can live in lava');
    const creature = new Creature(identity, position, yaw, roster.around, random.integer(0, 2 ** 30));
    roster.tame(creature);
    creature.animal.settleHere();
    await roster.add(creature);
    this.awake.push(creature);
    this.answer(creature);
    return creature;
  }

  remove(creature: Creature): void {
    this.answer(creature);
    this.letGo(creature);
    this.roster.remove(creature);
  }

  /** Puts it on a lead, which the watcher of that name holds. From then on it is tame. */
  async lead(creature: Creature, holder: string): Promise<void> {
    this.watch(0);
    const player = this.players.get(holder);
    if (!player) return;
    creature.animal.holder = player;
    this.answer(creature);
    if (this.ropes.has(creature)) return;
    const rope = new Rope();
    this.ropes.set(creature, rope);
    await Promise.all([this.roster.keep(creature), rope.spawn(this.game, player.feet)]).catch((error: unknown) => {
      this.letGo(creature);
      throw error;
    });
  }

  letGo(creature: Creature): void {
    const { animal } = creature;
    this.ropes.get(creature)?.remove();
    if (!this.ropes.delete(creature)) return;
    animal.holder = null;
    animal.settleHere();
    this.roster.joinHerd(creature);
  }

  ledBy(holder: string): Creature[] {
    return [...this.ropes.keys()].filter(({ animal }) => animal.holder?.name === holder);
  }

  /** Each player stays the same object, and so does its eye, since creatures hold on to those. */
  private watch(seconds: number): void {
    const { players } = this;
    const { around } = this.roster;
    const present: Player[] = [];
    this.watchers.set(this.findWatchers());
    for (const { name, body } of this.watchers.members) {
      if (!body) continue;
      const player = players.get(name) ?? { ...body, eye: [0, 0, 0], name, speed: 0 };
      if (seconds > 0) player.speed += (distanceAcross(player.feet, body.feet) / seconds - player.speed) / 4;
      Object.assign(player.eye, body.eye);
      player.feet = body.feet;
      player.yaw = body.yaw;
      players.set(name, player);
      present.push(player);
    }
    around.players.set(present);
    if (players.size === present.length) return;
    players.clear();
    for (const player of present) players.set(player.name, player);
  }

  private search(): void {
    const [hours, minutes] = this.game.time().split(':').map(Number);
    this.roster.around.hours = hours + minutes / 60;
    this.due.search = SEARCH_SECONDS;
    for (const entity of this.game.entities()) this.roster.creatureOf(entity);
  }

  private review(): void {
    const { population, changed, roster } = this;
    this.due.review = REVIEW_SECONDS;
    population?.update(this.watchers, REVIEW_SECONDS);
    this.awake = this.findAwake();
    // A fill may have changed thousands, so it takes a few at a time, and only those that are near anybody.
    let budget = 2;
    for (const [key, column] of changed) {
      const isNear = this.isWatched([column.x, 0, column.z], AWAKE_BLOCKS);
      if (isNear && budget-- === 0) break;
      const shutIn = isNear && population ? population.findShutIn(column.x, column.z) : [];
      if (shutIn || ++column.tries > FENCE_TRIES) changed.delete(key);
      for (const creature of shutIn ?? []) void roster.track(roster.keep(creature));
    }
  }

  private findAwake(): Creature[] {
    const awake: Creature[] = [];
    const gaps = new Map<Creature, number>();
    const lull = ({ entity }: Creature): void => {
      if (entity && entity.animation !== 'idle') entity.set({ animation: 'idle' });
    };
    for (const creature of this.roster.creatures) {
      const { animal, entity, isLeaving } = creature;
      const mustMove = isLeaving || entity?.removed || animal.isLed || creature.growth < 1;
      const gap = mustMove ? 0 : this.watchers.nearest(animal.body.position, AWAKE_BLOCKS)?.distance;
      if (gap === undefined) lull(creature);
      else gaps.set(awake[awake.push(creature) - 1], gap);
    }
    if (awake.length <= this.limits.awake) return awake;
    awake.sort((a, b) => (gaps.get(a) as number) - (gaps.get(b) as number));
    awake.splice(this.limits.awake).forEach(lull);
    return awake;
  }

  private isWatched(position: Vec3, blocks: number): boolean {
    return this.watchers.nearest(position, blocks) !== null;
  }

  private advanceOne(creature: Creature, seconds: number): void {
    const { roster } = this;
    if (creature.animal.isGone) return;
    if (creature.entity?.removed) return roster.remove(creature);
    try {
      creature.advance(seconds);
    } catch (error) {
      // A save may hold a creature whose model lacks an animation. It must not stop the rest in every tick.
      roster.forget(creature);
      throw error;
    }
    if (creature.isLeaving && creature.growth === 0) roster.drop(creature);
  }

  private pull(creature: Creature, rope: Rope): void {
    const { animal } = creature;
    const holder = animal.holder as Player;
    const { position } = animal.body;
    if (animal.isGone || !this.players.has(holder.name)) return this.letGo(creature);
    if (Math.hypot(distanceAcross(holder.feet, position), holder.feet[1] - position[1]) < LEAD_BLOCKS)
      return rope.hang(holder, animal);
    this.letGo(creature);
    this.events.emit('slipped', { creature, holder: holder.name });
  }

  /** Each watcher hears from those that are nearer to it than to any other. */
  private callOut(): void {
    const { random } = this;
    const audiences = new Map<Watcher, Creature[]>();
    for (const creature of this.awake) {
      const { activity, body } = creature.animal;
      const hearer = activity !== 'rest' && this.watchers.nearest(body.position, EARSHOT_BLOCKS)?.member;
      if (hearer && !audiences.get(hearer)?.push(creature)) audiences.set(hearer, [creature]);
    }
    this.due.call = CALL_GAP_SECONDS * random.between(0.6, 1.4);
    for (const heard of audiences.values()) {
      const caller = heard.at(random.next() * Math.max(heard.length, CALL_SECONDS / CALL_GAP_SECONDS));
      const calls = caller ? voiceOf(caller).calls : [];
      if (caller && calls.length > 0) this.say(caller, calls[random.integer(0, calls.length - 1)]);
    }
  }

  private answer(creature: Creature): void {
    this.say(creature, voiceOf(creature).touched);
  }

  private say({ animal, identity }: Creature, sound: Parameters<CreatureGame['playSound']>[0]): void {
    const pitch = (identity.isYoung ? 1.4 : 1) * this.random.between(0.92, 1.08);
    // A sound that cannot be fetched is not worth an error.
    this.game.playSound(sound, { position: [...animal.body.position], pitch, range: EARSHOT_BLOCKS }).catch(() => {});
  }
}
