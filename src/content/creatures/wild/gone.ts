import type { Origin } from '../creature';
import type { CreatureGame } from '../world';

const DATA_KEY = 'sunhewn:goneCreatures';

/** The wild creatures that have been removed or kept, and so must not be there again at the next visit. */
export class GoneList {
  /** By a herd's name: a bit for each of its members. */
  private readonly masks: Map<string, number>;

  constructor(private readonly game: Pick<CreatureGame, 'getData' | 'setData'>) {
    const saved = Object.entries(game.getData(DATA_KEY) ?? {});
    this.masks = new Map(saved.map(([herd, mask]) => [herd, Number(mask) | 0]));
  }

  has([herd, member]: Origin): boolean {
    return ((this.masks.get(herd) ?? 0) & (1 << member)) !== 0;
  }

  async add(origin: Origin): Promise<void> {
    if (this.has(origin)) return;
    const [herd, member] = origin;
    this.masks.set(herd, (this.masks.get(herd) ?? 0) | (1 << member));
    await this.game.setData(DATA_KEY, Object.fromEntries(this.masks));
  }
}
