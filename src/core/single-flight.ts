/** Runs named jobs, but not one that is still under way: asking again gives the outcome of the first. */
export class SingleFlight {
  private readonly underWay = new Map<string, Promise<unknown>>();

  run<Result>(name: string, job: () => Promise<Result>): Promise<Result> {
    const outcome = this.underWay.get(name) ?? job().finally(() => this.underWay.delete(name));
    this.underWay.set(name, outcome);
    return outcome as Promise<Result>;
  }
}
