import { ShaderError } from '../translate/types';
import { planAdjusted } from './adjustments';
import type { ColorKind } from './buffer-names';
import { BUILT_IN_FOLDER } from './built-in-programs';
import { type Constants, planBuffer, planConstants, planShadow, shadowCasters } from './constants';
import { readCustomUniforms } from './custom-uniforms';
import { Faults, planError } from './faults';
import { readLabels } from './labels';
import { checkAddedResources, checkCompute, checkRequiredFeature, computePrograms } from './missing-features';
import { findSources } from './options';
import type { Geometry, PackPlan, PlanRequest, ProgramPlan, ScreenPass, ScreenPhase, ShaderPackFiles } from './plan';
import { ProgramPlanner, type Step } from './plan-programs';
import { flipsOf } from './program-state';
import { castsShadow, GEOMETRY, GEOMETRY_PROGRAMS, passNames, SCREEN_PHASES, targetOf } from './programs';
import { legacyIdRules, readIdRules } from './read-ids';
import { menuOf } from './read-menu';
import { Setup } from './setup';
import { readSwitches } from './switches';

type Programs = Pick<PackPlan, 'geometry' | 'phases' | 'final' | 'idle' | 'programCount'>;
type OnProgress = (done: number, total: number) => void;

const GEOMETRIES = Object.keys(GEOMETRY) as Geometry[];

function everyProgram({ geometry, phases, final }: Programs): ProgramPlan[] {
  const passes = SCREEN_PHASES.flatMap((phase) => phases[phase].passes);
  return [...Object.values(geometry), ...passes, final].filter((program) => program !== null);
}

function hasShadowPass({ properties }: Setup, programs: Programs): boolean {
  const readsMap = ({ samplers }: ProgramPlan): boolean =>
    samplers.some(({ source }) => source.kind.startsWith('shadow'));
  return properties.flag('shadow.enabled') ?? everyProgram(programs).some(readsMap);
}

function planPrograms(planner: ProgramPlanner, faults: Faults, onProgress?: OnProgress): Programs {
  const { setup } = planner;
  const passesOf = (phase: ScreenPhase): string[] => passNames(phase).filter((name) => setup.has(name));
  const total = GEOMETRIES.length + SCREEN_PHASES.flatMap(passesOf).length + 1;
  const tried = new Set<string>();
  let done = 0;
  const attempt = <Result>(program: string | null, step: Step<Result>): Result | null => {
    if (program && !program.startsWith(BUILT_IN_FOLDER)) tried.add(program);
    const result = program ? faults.attempt(planner.fullName(program), step) : null;
    onProgress?.(++done, total);
    return result;
  };
  const programs = { geometry: {}, phases: {}, final: null } as Programs;
  const planGeometry = (geometry: Geometry, isDrawn: boolean): void => {
    const isThere = isDrawn && (setup.hasFarTerrain || !geometry.startsWith('far'));
    programs.geometry[geometry] = attempt(isThere ? planner.programFor(geometry) : null, (it) => it.geometry(geometry));
  };

  for (const geometry of GEOMETRIES) if (!castsShadow(geometry)) planGeometry(geometry, true);
  for (const phase of SCREEN_PHASES) {
    const written = new Set<number>();
    const planPass = (program: string, name = program): ScreenPass | null => {
      const pass = attempt(program, (it) => it.pass(phase, name, written));
      if (targetOf(phase) === 'colortex') for (const index of pass?.flips ?? []) written.add(index);
      return pass;
    };
    const flipsBefore = flipsOf(setup, `${phase}_pre`, targetOf(phase), []);
    programs.phases[phase] = { flipsBefore, passes: passesOf(phase).flatMap((name) => planPass(name) ?? []) };
    if (phase === 'composite')
      programs.final = planPass(setup.has('final') ? 'final' : `${BUILT_IN_FOLDER}final`, 'final');
  }
  // Shadows come last, as they are drawn only if some other program reads them.
  const hasShadows = hasShadowPass(setup, programs);
  for (const geometry of GEOMETRIES.filter(castsShadow))
    planGeometry(geometry, hasShadows && (geometry !== 'farShadow' || shadowCasters(setup).farTerrain));
  const isIdle = (name: string): boolean =>
    !tried.has(name) && setup.has(name) && (setup.hasFarTerrain || !name.startsWith('dh_'));
  const idleNames = setup.request.checksEveryProgram ? GEOMETRY_PROGRAMS.filter(isIdle) : [];
  const idle = idleNames.flatMap((name) => faults.attempt(planner.fullName(name), (it) => it.idle(name)) ?? []);
  return { ...programs, idle, programCount: tried.size + idleNames.length };
}

function buffersUsed(programs: Programs, kind: ColorKind): number[] {
  const read = everyProgram(programs).flatMap(({ samplers }) =>
    samplers.map(({ source }) => (source.kind === kind ? source.index : null)),
  );
  const drawn = GEOMETRIES.filter((geometry) => castsShadow(geometry) === (kind === 'shadowcolor')).flatMap(
    (geometry) => programs.geometry[geometry]?.drawBuffers ?? [],
  );
  const passed = SCREEN_PHASES.filter((phase) => targetOf(phase) === kind).flatMap((phase) => {
    const { flipsBefore, passes } = programs.phases[phase];
    return [...flipsBefore, ...passes.flatMap(({ drawBuffers, flips }) => [...drawBuffers, ...flips])];
  });
  const used = new Set([kind === 'colortex' ? 0 : null, ...read, ...drawn, ...passed]);
  return [...used].filter((index) => index !== null).sort((a, b) => a - b);
}

/** Where programs disagree, the one that runs last counts. */
function mergedConstants(planner: ProgramPlanner, programs: Programs): Constants {
  const all = everyProgram(programs);
  const shadows = GEOMETRIES.filter(castsShadow).flatMap((geometry) => programs.geometry[geometry] ?? []);
  const constants = new Map(
    [...new Set([...shadows, ...all])].flatMap(({ code }) => [...(planner.constants.get(code) ?? [])]),
  );
  // By its old name, the second buffer was meant for depths.
  const holdsDepth = all.some(({ samplers }) => samplers.some(({ name }) => name === 'gdepth'));
  if (holdsDepth && (constants.get('gdepthFormat') ?? 'RGBA') === 'RGBA') constants.set('gdepthFormat', 'RGBA32F');
  return constants;
}

function planIds(setup: Setup, faults: Faults): PackPlan['ids'] {
  const rulesOf = (kind: 'block' | 'item' | 'entity'): PackPlan['ids']['blocks'] =>
    faults.attempt('', () => readIdRules(setup.readProperties(`${kind}.properties`), kind)) ?? [];
  const blocks = setup.pack.files.has('block.properties') ? rulesOf('block') : legacyIdRules();
  return { blocks, items: rulesOf('item'), entities: rulesOf('entity') };
}

function planSetup(setup: Setup, onProgress?: OnProgress): PackPlan {
  const planner = new ProgramPlanner(setup);
  const faults = new Faults(planner);
  for (const feature of setup.featuresAsked('required'))
    faults.attempt('', (it) => checkRequiredFeature(it.setup, feature));
  faults.attempt('', (it) => checkAddedResources(it.setup));
  for (const program of computePrograms(setup))
    faults.attempt(planner.fullName(program), (it) => checkCompute(it.setup, program));
  const programs = planPrograms(planner, faults, onProgress);
  const constants = mergedConstants(planner, programs);
  const plan = {
    name: setup.pack.name,
    ...programs,
    colorBuffers: new Map(
      buffersUsed(programs, 'colortex').map((index) => [index, planBuffer(setup, constants, 'colortex', index)]),
    ),
    shadow: planShadow(setup, constants, hasShadowPass(setup, programs), buffersUsed(programs, 'shadowcolor')),
    constants: planConstants(constants),
    properties: readSwitches(setup.properties, programs.phases.deferred.passes.length > 0),
    textures: planner.textures.list,
    customUniforms: readCustomUniforms(setup.properties),
    ids: planIds(setup, faults),
  };
  return { ...plan, errors: faults.errors, adjustments: [], warnings: [...setup.warnings] };
}

function setUp(pack: ShaderPackFiles, request: PlanRequest): Setup {
  const sources = findSources(pack);
  return new Setup(pack, sources, menuOf(pack, sources, readLabels(pack, 'en_us')), request);
}

/** A pack's faults come back in `errors`, and are not thrown. */
export function planPack(pack: ShaderPackFiles, request: PlanRequest, onProgress?: OnProgress): PackPlan {
  try {
    return planAdjusted(setUp(pack, request), (setup) => planSetup(setup, onProgress));
  } catch (error) {
    if (!(error instanceof ShaderError)) throw error;
    // Without its .properties files, nothing of the pack can be planned.
    const blank = planSetup(setUp({ name: pack.name, files: new Map() }, request));
    return { ...blank, errors: [planError('', error)] };
  }
}
