// Turns off what a pack's defaults ask for and the device cannot give.
import { MORE_SAMPLERS } from './fewer-samplers';
import { withAdjustments } from './menu';
import type { Adjustment, PackPlan } from './plan';
import { describeRemedy } from './remedy';
import type { Setup } from './setup';

/** Each round plans the whole pack again. */
const MAX_ROUNDS = 6;

type PlanSetup = (setup: Setup) => PackPlan;
/** What to give up for samplers: small effects, or the one option that frees enough by itself. */
type Sacrifice = 'small' | 'large';

/** The remedies for a plan's errors, but for those that would change an option that has been set. */
function adjustmentsFor({ errors }: PackPlan, { pack, menu, request }: Setup, sacrifice: Sacrifice): Adjustment[] {
  const byNeed = new Map<string, Adjustment>();
  const taken = new Set(Object.keys(request.values));
  for (const { needs = '', remedy, smallRemedies } of errors) {
    const offered = needs === MORE_SAMPLERS && sacrifice === 'small' ? smallRemedies : remedy && [remedy];
    const remedies = offered?.filter(({ option }) => !taken.has(option)) ?? [];
    // A second program that lacks the same thing may be cured by the first one's remedy.
    if (remedies.length === 0 || byNeed.has(needs)) continue;
    for (const { option } of remedies) taken.add(option);
    const changes = new Intl.ListFormat('en-GB').format(remedies.map((each) => describeRemedy(menu, each)));
    byNeed.set(needs, { needs, remedies, message: `${pack.name} would need ${needs}, so Sunhewn set ${changes}.` });
  }
  return [...byNeed.values()];
}

function adjustInRounds(asked: Setup, planSetup: PlanSetup, sacrifice: Sacrifice, start: Adjustment[]): PackPlan {
  const adjustments = [...start];
  for (let round = 0; ; round++) {
    const values = withAdjustments(asked.request.values, adjustments);
    const setup = adjustments.length > 0 ? asked.with({ values }) : asked;
    const plan = planSetup(setup);
    const more = round < MAX_ROUNDS ? adjustmentsFor(plan, setup, sacrifice) : [];
    if (more.length === 0) return { ...plan, adjustments };
    adjustments.push(...more);
  }
}

/** Where samplers are short, small effects go first, then far terrain, and only then a whole effect such as shadows. */
export function planAdjusted(asked: Setup, planSetup: PlanSetup): PackPlan {
  const first = adjustInRounds(asked, planSetup, 'small', []);
  const lacksSamplers = [...first.errors, ...first.adjustments].some(({ needs }) => needs === MORE_SAMPLERS);
  if (first.errors.length === 0 || !lacksSamplers) return first;
  const others = first.adjustments.filter(({ needs }) => needs !== MORE_SAMPLERS);
  if (asked.hasFarTerrain) {
    const message = `${asked.pack.name} would need ${MORE_SAMPLERS} for far terrain, so that is not drawn.`;
    const start = [...others, { needs: MORE_SAMPLERS, remedies: [], message }];
    const near = adjustInRounds(asked.with({ hasFarTerrain: false }), planSetup, 'small', start);
    if (near.errors.length === 0) return near;
  }
  return adjustInRounds(asked, planSetup, 'large', others);
}
