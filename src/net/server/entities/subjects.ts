import type { EntityWorld, LiveEntity } from '../../../engine/entities/entity-world';
import { MAX_SLOTS } from '../../../protocol/network/entity-rows';
import { Subject } from './subject';

const CELL_BLOCKS = 64;

/** Cells 2,097,152 blocks apart share a key, which keeps it a small integer. Whoever looks in one checks the distance. */
const cellKey = (cellX: number, cellZ: number): number => ((cellX & 0x7fff) << 15) | (cellZ & 0x7fff);
const toCell = (blocks: number): number => Math.floor(blocks / CELL_BLOCKS);

/** A `Subject` for each of a world's entities, and a grid to find those near a place. */
export class Subjects {
  readonly byEntity = new Map<LiveEntity, Subject>();
  /** They are not in the grid, since everybody is told of them. */
  readonly players = new Set<Subject>();
  /** Those that have come, or have been teleported, in this tick. */
  readonly arrivals: Subject[] = [];
  /** When each player was where it is, by its own page's clock. */
  readonly stamps = new WeakMap<LiveEntity, number>();
  /** How many have ever gone. */
  dropCount = 0;
  private readonly cells = new Map<number, Set<Subject>>();
  private readonly freeSlots: number[] = [];
  private slotCount = 0;

  constructor(private readonly entities: EntityWorld) {}

  /** Call in every tick. */
  refresh(stamp: number): void {
    const { byEntity, entities, arrivals } = this;
    arrivals.length = 0;
    for (const subject of byEntity.values()) {
      if (entities.byId.get(subject.entity.id) !== subject.entity) {
        this.drop(subject);
        continue;
      }
      const { teleports } = subject;
      const before = keyOf(subject);
      subject.refresh(subject.isPlayer ? this.stampOf(subject.entity, stamp) : stamp);
      if (subject.isPlayer) continue;
      if (subject.teleports !== teleports) arrivals.push(subject);
      if (keyOf(subject) === before) continue;
      this.leaveCell(subject, before);
      this.enterCell(subject);
    }
    if (byEntity.size < entities.byId.size)
      for (const entity of entities.byId.values())
        if (!byEntity.has(entity)) this.add(entity, this.stampOf(entity, stamp));
  }

  /** All but players that are within `blocks` along both axes, and some that are further. */
  forEachNear(x: number, z: number, blocks: number, visit: (subject: Subject) => void): void {
    for (let cellX = toCell(x - blocks); cellX <= toCell(x + blocks); cellX++)
      for (let cellZ = toCell(z - blocks); cellZ <= toCell(z + blocks); cellZ++)
        this.cells.get(cellKey(cellX, cellZ))?.forEach(visit);
  }

  private stampOf(entity: LiveEntity, now: number): number {
    return this.stamps.get(entity) ?? now;
  }

  /** With no slot free, it waits for one. */
  private add(entity: LiveEntity, stamp: number): void {
    if (this.freeSlots.length === 0 && this.slotCount === MAX_SLOTS) return;
    const subject = new Subject(entity, this.freeSlots.pop() ?? this.slotCount++, stamp);
    this.byEntity.set(entity, subject);
    this.arrivals.push(subject);
    if (subject.isPlayer) this.players.add(subject);
    else this.enterCell(subject);
  }

  private drop(subject: Subject): void {
    subject.isGone = true;
    this.dropCount++;
    this.byEntity.delete(subject.entity);
    this.freeSlots.push(subject.slot);
    if (!this.players.delete(subject)) this.leaveCell(subject, keyOf(subject));
  }

  private enterCell(subject: Subject): void {
    this.cells.set(keyOf(subject), (this.cells.get(keyOf(subject)) ?? new Set<Subject>()).add(subject));
  }

  private leaveCell(subject: Subject, key: number): void {
    const cell = this.cells.get(key);
    if (cell?.delete(subject) && cell.size === 0) this.cells.delete(key);
  }
}

function keyOf({ x, z }: Subject): number {
  return cellKey(toCell(x), toCell(z));
}
