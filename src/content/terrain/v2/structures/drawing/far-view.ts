// How a blueprint looks in far terrain.
import type { Vec3 } from '../../../../../core/coordinates';
import { clamp } from '../../../../../core/math';
import { memoize } from '../../../../../core/memoize';
import { FAR_KIND, FarKind } from '../../../../../engine/blocks/far-look';
import { EMISSION } from '../../../../../engine/blocks/state-tables';
import { AIR, findState, STATES } from '../../../../../engine/blocks/states';
import { FarLight, plainRun, type Run, type Stack } from '../../../../../engine/world/far-stack';
import { type Blueprint, type Pillar, UNSET } from './blueprint';

/** Crops are too thin to be boxes, so they colour the ground as these blocks would. */
const CROP_LOOKS: Record<string, string> = {
  wheat: 'hay_block',
  carrots: 'moss_block',
  potatoes: 'moss_block',
  beetroots: 'moss_block',
};

const traitsOf = memoize((state: number) => {
  const { name, form } = STATES[state].block;
  const isGlass = name.includes('glass');
  return {
    // Shutters and railings would hide the wall behind them.
    isBulky:
      (FAR_KIND[state] === FarKind.solid || FAR_KIND[state] === FarKind.leaves) &&
      form !== 'trapdoor' &&
      (form !== 'pane' || isGlass) &&
      form !== 'fence' &&
      form !== 'ladder',
    shines: isGlass || EMISSION[state] > 0,
    isLamp: EMISSION[state] > 0,
    // A timber frame has more blocks than the plaster in it, but the plaster is what one sees.
    weight: name.endsWith('_log') || form === 'slab' ? 0.3 : 1,
    cap: FAR_KIND[state] === FarKind.cover ? state : name in CROP_LOOKS ? findState(CROP_LOOKS[name]) : UNSET,
  };
});

/** The lamps that are out of doors. */
export function lampsOf(plan: Blueprint): Vec3[] {
  const lamps: Vec3[] = [];
  plan.forEach((pillar, y, state) => {
    const isIndoors = [-1, 0, 1].some(
      (step) => plan.find(pillar.x + step, pillar.z)?.at(step === 0 ? y - 1 : y) === AIR,
    );
    if (traitsOf(state).isLamp && y > pillar.ground && !isIndoors) lamps.push([pillar.x, y, pillar.z]);
  });
  return lamps;
}

function commonest(states: number[]): number {
  const count = (state: number): number => states.filter((other) => other === state).length * traitsOf(state).weight;
  return [...new Set(states)].reduce((best, state) => (count(state) > count(best) ? state : best));
}

/** Lays the part of a blueprint that lies in a cell of far terrain over that cell's stack. */
export function showInCell(
  plan: Blueprint,
  lamps: Vec3[],
  stack: Stack,
  west: number,
  north: number,
  width: number,
): void {
  const pillars: Pillar[] = [];
  for (let z = north; z < north + width; z++) {
    for (let x = west; x < west + width; x++) {
      const pillar = plan.find(x, z);
      if (pillar && pillar.states.length > 0) pillars.push(pillar);
    }
  }
  const lightAt = (y: number): number => {
    let level = 0;
    for (const lamp of lamps) {
      const distance =
        Math.abs(lamp[0] + 0.5 - west - width / 2) +
        Math.abs(lamp[1] - y) +
        Math.abs(lamp[2] + 0.5 - north - width / 2);
      level = Math.max(level, 15 - distance);
    }
    return clamp(Math.round((level - FarLight.dimmest) / FarLight.step), 0, FarLight.lamp - 1);
  };

  const ground = stack.runs.at(0);
  if (!ground) return;
  ground.light = lightAt(ground.top);
  const paving = pillars.flatMap((pillar) => {
    const [top, above] = [pillar.at(pillar.ground), pillar.at(pillar.ground + 1)];
    if (above > AIR && traitsOf(above).cap !== UNSET) return traitsOf(above).cap;
    return top > AIR && traitsOf(top).isBulky ? top : [];
  });
  if (paving.length * 3 > width * width) ground.cap = commonest(paving);
  stack.runs.unshift(...runsOver(pillars, ground.top, width, lightAt));
}

/** From the top down. */
function runsOver(pillars: Pillar[], floor: number, width: number, lightAt: (y: number) => number): Run[] {
  const runs: Run[] = [];
  const top = Math.max(...pillars.map((pillar) => pillar.top));
  // In a wide cell a stray block must not become a slab in the air, but a tower must not lose its tip.
  const least = width <= 2 ? 1 : width - 1;
  const isSpire = top - floor > 16;
  const lampHeight = Math.max(width / 4, 1);
  let cap = UNSET;
  let litDownTo = Infinity;
  for (let y = top; y >= floor; y--) {
    const states = pillars.map((pillar) => pillar.at(y)).filter((state) => state !== UNSET);
    const bulky = states.filter((state) => traitsOf(state).isBulky);
    const above = runs.at(-1)?.bottom === y + 1 ? runs.at(-1) : undefined;
    const bulk = bulky.length + states.filter((state) => state === AIR).length;
    const shining = states.filter((state) => traitsOf(state).shines);
    if (shining.length > 0) litDownTo = y - lampHeight + Number(bulk > 0);
    const isKept = bulk >= (above || (isSpire && width <= 4) ? 1 : least) && (bulky.length > 0 || above);
    if (!isKept && !(above && width > 4)) {
      cap = states.map((state) => traitsOf(state).cap).find((look) => look !== UNSET) ?? UNSET;
      continue;
    }
    const walls = bulky.filter((state) => !traitsOf(state).shines);
    const beacon = width <= 4 ? bulky.find((state) => traitsOf(state).isLamp) : undefined;
    const state = (walls.length > 0 ? commonest(walls) : undefined) ?? beacon ?? above?.state ?? bulky[0];
    const light = y >= litDownTo ? FarLight.lamp : lightAt(y);
    if (above?.state === state && above.light === light) above.bottom = y;
    else runs.push({ ...plainRun(y + 1, y, state), cap: cap === UNSET ? state : cap, light });
    cap = UNSET;
  }
  return runs;
}
