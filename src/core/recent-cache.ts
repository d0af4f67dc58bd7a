/** Keeps the loads that were asked for last, up to a total weight. Callers share a load, and one that fails is forgotten. */
export class RecentCache<Key, Value> {
  private readonly loads = new Map<Key, { value: Promise<Value>; weight: number }>();
  private weight = 0;

  constructor(private readonly maxWeight: number) {}

  get(key: Key, weight: number, load: () => Promise<Value>): Promise<Value> {
    const known = this.loads.get(key)?.value;
    const value = known ?? load();
    if (!known) value.catch(() => this.forget(key));
    this.forget(key);
    // A map lists its oldest keys first.
    for (const oldest of this.loads.keys()) {
      if (this.weight + weight <= this.maxWeight) break;
      this.forget(oldest);
    }
    this.loads.set(key, { value, weight });
    this.weight += weight;
    return value;
  }

  private forget(key: Key): void {
    this.weight -= this.loads.get(key)?.weight ?? 0;
    this.loads.delete(key);
  }
}
