import { distanceAcross } from '../../../core/coordinates';
import { toUnit } from '../../../core/random';
import { cellUnder } from '../behaviour/steps';
import { findEnclosure } from '../behaviour/ways';
import { Creature, pickLook } from '../creature';
import type { Crowd } from '../crowd';
import type { Roster } from '../roster';
import { SPECIES } from '../species';
import type { CreatureGame, Watcher } from '../world';
import type { Herd } from './herds';
import { Survey } from './survey';

/** A herd leaves this much further off than it comes. */
const LINGER_BLOCKS = 20;
/** In a running game, no more than this is done at a time, to keep frames even. A new look takes milliseconds to make. */
const COLUMNS_AT_ONCE = 16;
const HERDS_AT_ONCE = 1;
/** After a survey that failed, it waits this long, and twice as long after each further one. */
const FIRST_RETRY_SECONDS = 2;
const LAST_RETRY_SECONDS = 64;
/** The share of a herd that has a look of its own. The rest have their leader's. */
const ODD_SHARE = 0.3;
/** A pen may reach this far from one that is in it. */
const PEN_REACH = 48;
/** A pit or a yard, which has no fence, may have this many cells. Anything larger is likely a hilltop or an island. */
const MAX_YARD_CELLS = 400;

/** Brings wild herds into the world round the watchers, and takes them out again. */
export class Population {
  private readonly survey: Survey;
  /** By their herd's name. Those that have since been kept or removed are still listed. */
  private readonly present = new Map<string, { herd: Herd; creatures: Map<Creature, number> }>();
  private readonly loadedModels = new Set<string>();
  private lastArrival = Promise.resolve();
  private isSurveying = false;
  private isSpawnAsked = false;
  private waitSeconds = 0;
  private retrySeconds = FIRST_RETRY_SECONDS;

  constructor(
    private readonly game: CreatureGame,
    private readonly roster: Roster,
    seed: string,
    /** Of all the wild creatures that are there at once. */
    private readonly limit: number,
  ) {
    this.survey = new Survey(game, roster.around.ground, seed);
  }

  /** Does a little of what is due. */
  update(watchers: Crowd<Watcher>, seconds: number): void {
    const { creatures, viewDistance } = this.game.settings();
    this.comeAndGo(creatures ? watchers : null, HERDS_AT_ONCE, viewDistance);
    this.waitSeconds -= seconds;
    if (!creatures || this.isSurveying || this.waitSeconds > 0) return;
    this.isSurveying = true;
    this.findSpawn();
    this.ask(this.survey.update(watchers, viewDistance, COLUMNS_AT_ONCE).finally(() => (this.isSurveying = false)));
  }

  /** Does all that is due. */
  async settle(watchers: Crowd<Watcher>): Promise<void> {
    const { creatures, viewDistance } = this.game.settings();
    if (creatures) this.findSpawn();
    await this.roster.idle();
    if (creatures) await this.survey.update(watchers, viewDistance, Infinity);
    this.comeAndGo(creatures ? watchers : null, Infinity, viewDistance);
  }

  /**
   * The wild ones that are shut in by something that touches a column that has changed, or that would be at the next
   * visit. It takes the column's least corner, and gives null if more of the ground must be read first.
   */
  findShutIn(x: number, z: number): Creature[] | null {
    const { ground } = this.roster.around;
    const shutIn: Creature[] = [];
    let isSure = true;
    for (const { herd, creatures } of this.present.values()) {
      for (const [creature, member] of creatures) {
        const { animal } = creature;
        if (animal.isTame || animal.isGone || distanceAcross(animal.body.position, [x + 8, 0, z + 8]) > PEN_REACH + 12)
          continue;
        const home = herd.members[member].position;
        const isPenned = [animal.body.position, home].some((position) => {
          const start = cellUnder(ground, ...position);
          const enclosure = start && findEnclosure(ground, animal, start, PEN_REACH);
          if (!enclosure) return false;
          // The player did not shut it in its own pen, where it will be at the next visit anyway.
          const homeCell = herd.isLivestock && cellUnder(ground, ...home);
          if (homeCell && enclosure.cells.has(homeCell)) return false;
          isSure &&= !enclosure.isUnsure;
          const cells = [...enclosure.cells];
          const isBeside = cells.some((it) => it.x >= x - 1 && it.x <= x + 16 && it.z >= z - 1 && it.z <= z + 16);
          return !enclosure.isUnsure && isBeside && (enclosure.isFenced || cells.length <= MAX_YARD_CELLS);
        });
        if (isPenned) shutIn.push(creature);
      }
    }
    return isSure || shutIn.length > 0 ? shutIn : null;
  }

  private findSpawn(): void {
    if (this.isSpawnAsked) return;
    this.isSpawnAsked = true;
    this.ask(this.survey.findSpawn(), () => (this.isSpawnAsked = false));
  }

  /** Each failure is reported, so the next try waits. */
  private ask(work: Promise<void>, onFailure?: () => void): void {
    const backOff = (error: unknown): never => {
      onFailure?.();
      this.waitSeconds = this.retrySeconds;
      this.retrySeconds = Math.min(this.retrySeconds * 2, LAST_RETRY_SECONDS);
      throw error;
    };
    void this.roster.track(work.catch(backOff));
  }

  /** With no watchers, all go. Each herd counts toward the share of the watcher who is nearest to it. */
  private comeAndGo(watchers: Crowd<Watcher> | null, most: number, viewDistance: number): void {
    const { present, limit } = this;
    const share = Math.max(Math.floor(limit / (watchers?.members.length ?? 1)), 1);
    const counts = new Map<Watcher | undefined, number>();
    const countOf = (watcher?: Watcher): number => counts.get(watcher) ?? 0;
    const sightOf = ({ id }: Herd): number => Math.min(SPECIES[id].sight, (viewDistance + 1) * 16);
    const isWild = ({ animal }: Creature): boolean => !animal.isTame && !animal.isGone;
    // One that has been chased far from its home must not vanish before its pursuer.
    const isClose = ({ animal }: Creature): unknown => watchers?.nearest(animal.body.position, LINGER_BLOCKS * 2);
    let total = 0;
    for (const [name, { herd, creatures }] of present) {
      const wild = [...creatures.keys()].filter(isWild);
      const watcher = watchers?.nearest(herd.members[0].position, sightOf(herd) + LINGER_BLOCKS)?.member;
      if ((watcher && countOf(watcher) < share) || wild.some(isClose)) {
        counts.set(watcher, countOf(watcher) + wild.length);
        total += wild.length;
        continue;
      }
      present.delete(name);
      for (const creature of creatures.keys()) creature.isLeaving = !creature.animal.isTame;
    }
    const due = [...this.survey.herds()].flatMap((herd) => {
      const near = !present.has(herd.name) && watchers?.nearest(herd.members[0].position, sightOf(herd));
      if (!near) return [];
      const room = Math.min(share - countOf(near.member), limit - total);
      return room > 0 ? { herd, room, gap: near.distance - sightOf(herd) } : [];
    });
    due.sort((a, b) => b.room - a.room || a.gap - b.gap || (a.herd.name < b.herd.name ? -1 : 1));
    for (const { herd, room } of due.slice(0, most)) this.bring(herd, room);
  }

  /** Only so many of its members come. */
  private bring(herd: Herd, most: number): void {
    const { roster } = this;
    const { name, id, members, isInSnow } = herd;
    const creatures = new Map<Creature, number>();
    this.present.set(name, { herd, creatures });
    const adults: Creature[] = [];
    members.forEach(({ position, yaw, isYoung, seed }, member) => {
      if (roster.gone.has([name, member]) || creatures.size === most) return;
      const isOdd = id === 'villager' || (SPECIES[id].moves !== 'swims' && !isYoung && toUnit(seed << 8) < ODD_SHARE);
      const look = pickLook(id, toUnit(isOdd ? seed : members[0].seed), isInSnow);
      const creature = new Creature({ id, look, isYoung, origin: [name, member] }, position, yaw, roster.around, seed);
      creature.growth = 0;
      creature.animal.leader = (isYoung ? adults.at(-1) : SPECIES[id].spread > 0 ? adults.at(0) : null)?.animal ?? null;
      if (!isYoung) adults.push(creature);
      creatures.set(creature, member);
      this.addInTurn(creature);
    });
  }

  /**
   * A new model loads alone, so that entities always arrive in one order. That decides where their skins lie on the GPU,
   * and so the last bit of a still's pixels.
   */
  private addInTurn(creature: Creature): void {
    const { roster, loadedModels } = this;
    const { id, look, isYoung } = creature.identity;
    const model = `${id} ${look} ${isYoung}`;
    const isNew = !loadedModels.has(model);
    loadedModels.add(model);
    this.lastArrival = roster.track(
      this.lastArrival.then(() => {
        const added = roster.track(roster.add(creature));
        return isNew ? added : undefined;
      }),
    );
  }
}
