import type { ChosenFiles } from '../../io/chosen-files';
import { describeStorageFailure } from '../../client/shell';

/** How it went with one file, as a sentence for the player. */
export interface Outcome {
  text: string;
  isProblem: boolean;
}

/** What has become of some files, so far. One that fails does not stop the others. */
export class Outcomes {
  readonly all: Outcome[] = [];

  constructor(private readonly onAdded: (all: Outcome[]) => void = () => {}) {}

  /** `work` may return what to tell the player. Returns whether it went well. */
  async attempt({ name }: Pick<ChosenFiles, 'name'>, work: () => Promise<unknown>): Promise<boolean> {
    try {
      const text = await work();
      if (typeof text === 'string') this.add(text);
      return true;
    } catch (error) {
      const cause = describeStorageFailure(error);
      this.add(cause.includes(name) ? cause : `${name}: ${cause}`, true);
      return false;
    }
  }

  add(text: string, isProblem = false): void {
    this.all.push({ text: text.replace(/(?<![.?!])$/, '.'), isProblem });
    this.onAdded(this.all);
  }
}
