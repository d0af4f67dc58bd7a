import { ShaderError } from '../translate/types';
import { MORE_SAMPLERS, smallRemedies } from './fewer-samplers';
import { OverLimit } from './missing-features';
import type { PlanError, Remedy } from './plan';
import { ProgramPlanner, type Step } from './plan-programs';
import { describeRemedy, likelyRemedies } from './remedy';

/** For a whole pack. Each plans one program again. */
const MAX_TRIALS = 40;
const MAX_TRIALS_PER_FAULT = 16;

export function planError(program: string, { message, place, needs }: ShaderError): PlanError {
  // Only a leading article is raised, as the first word may be one of the pack's names.
  const sentence = `${message.replace(/^(the|there|an?|this|cannot) /, (word) => word[0].toUpperCase() + word.slice(1))}.`;
  return { program, ...place, message: sentence, ...(needs && { needs }) };
}

/** Runs the steps of planning, so that one fault does not hide the others. */
export class Faults {
  readonly errors: PlanError[] = [];
  private readonly remedies = new Map<string, Remedy | undefined>();
  private trials = 0;
  private hasSoughtSmallRemedies = false;

  constructor(private readonly planner: ProgramPlanner) {}

  attempt<Result>(program: string, step: Step<Result>): Result | null {
    try {
      return step(this.planner);
    } catch (error) {
      if (!(error instanceof ShaderError)) throw error;
      this.record(program, error, step);
      return null;
    }
  }

  private record(program: string, fault: ShaderError, step: Step<unknown>): void {
    const error = planError(program, fault);
    if (this.errors.some((other) => other.program === program && other.message.startsWith(error.message))) return;
    const remedy = this.remedyFor(program, fault, step);
    if (remedy) {
      const advice = `Set ${describeRemedy(this.planner.setup.menu, remedy)} to do without.`;
      Object.assign(error, { remedy, message: `${error.message} ${advice}` });
    }
    // One program is enough to start with, since the whole pack is planned again without them.
    if (fault instanceof OverLimit && fault.needs === MORE_SAMPLERS && !this.hasSoughtSmallRemedies) {
      const { setup } = this.planner;
      error.smallRemedies = smallRemedies(setup, step, fault, likelyRemedies(setup, program, fault.uses), remedy);
      this.hasSoughtSmallRemedies = true;
    }
    this.errors.push(error);
  }

  private remedyFor(program: string, fault: ShaderError, step: Step<unknown>): Remedy | undefined {
    const { needs } = fault;
    if (!needs || this.trials >= MAX_TRIALS) return undefined;
    const { setup } = this.planner;
    const cures = ({ option, value }: Remedy): boolean => {
      if (this.trials++ >= MAX_TRIALS) return false;
      try {
        step(new ProgramPlanner(setup.with({ values: { ...setup.request.values, [option]: value } })));
        return true;
      } catch (error) {
        if (!(error instanceof ShaderError)) throw error;
        return error.needs !== undefined && error.needs !== needs;
      }
    };
    const earlier = this.remedies.get(needs);
    if (earlier && cures(earlier)) return earlier;
    const places = fault instanceof OverLimit ? fault.uses : [fault.place];
    const remedy = likelyRemedies(setup, program, places).slice(0, MAX_TRIALS_PER_FAULT).find(cures);
    this.remedies.set(needs, remedy ?? earlier);
    return remedy;
  }
}
