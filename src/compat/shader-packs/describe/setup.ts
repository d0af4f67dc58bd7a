// A pack as it stands with one set of options in one dimension.
import { InputError } from '../../../core/input-error';
import { withoutNamespace } from '../../java/state-text';
import { preprocess } from '../translate/preprocess';
import type { Preprocessed, ReadSource } from '../translate/types';
import { BUILT_IN_FILES } from './built-in-programs';
import { evaluatorOf } from './evaluate';
import { parseExpression } from './expression';
import { matchingProfile, type PackMenu, valueOf } from './menu';
import { optionMacros, readWithOptions, type Sources } from './options';
import type { Dimension, PlanRequest, ShaderPackFiles } from './plan';
import { PROGRAM_FILE } from './programs';
import { Properties } from './properties';
import { FEATURES, flagMacros, LAB_PBR_MACROS, STANDARD_MACROS } from './standard-macros';

const DIMENSIONS: Record<Dimension, { id: string; folder: string }> = {
  overworld: { id: 'overworld', folder: 'world0/' },
  nether: { id: 'the_nether', folder: 'world-1/' },
  end: { id: 'the_end', folder: 'world1/' },
};

/** With its slash, or empty for the shaders folder itself. Programs come from this one folder alone. */
function folderOf(pack: ShaderPackFiles, dimension: Dimension, macros: Record<string, string>): string {
  const { id, folder } = DIMENSIONS[dimension];
  const paths = [...pack.files.keys()];
  const exists = (name: string): boolean => paths.some((path) => path.startsWith(name));
  const properties = new Properties(pack, 'dimension.properties', macros);
  const names = properties.under('dimension.');
  const listing = (wanted: string): string[] =>
    names.filter((name) => properties.words(`dimension.${name}`).map(withoutNamespace).includes(wanted));
  if (names.length > 0) return [...listing(id), ...listing('*')].map((name) => `${name}/`).find(exists) ?? '';
  if (exists(folder)) return folder;
  return exists('world0/') && !paths.some((path) => PROGRAM_FILE.test(path)) ? 'world0/' : '';
}

export class Setup {
  readonly warnings = new Set<string>();
  readonly folder: string;
  readonly hasFarTerrain: boolean;
  readonly features: string[];
  readonly properties: Properties;
  private readonly propertyMacros: Record<string, string>;
  private readonly shaderMacros: Record<string, string>;
  private readonly read: ReadSource;
  private readonly disabledByProfile: string[];

  constructor(
    readonly pack: ShaderPackFiles,
    readonly sources: Sources,
    readonly menu: PackMenu,
    readonly request: PlanRequest,
  ) {
    const changed = new Map<string, string>();
    for (const option of menu.options.values()) {
      const value = valueOf(option, request.values);
      if (value !== option.defaultValue) changed.set(option.name, value);
    }
    const readOwn = readWithOptions(pack, sources, changed);
    this.read = (path) => BUILT_IN_FILES.get(path) ?? readOwn(path);
    this.disabledByProfile = matchingProfile(menu, request.values)?.disabledPrograms ?? [];

    const options = optionMacros(sources, changed);
    this.folder = folderOf(pack, request.dimension, { ...STANDARD_MACROS, ...options });
    this.hasFarTerrain = request.hasFarTerrain && pack.files.has(`${this.folder}dh_terrain.fsh`);
    const macros = {
      ...STANDARD_MACROS,
      ...(request.hasNormalMaps && LAB_PBR_MACROS),
      ...(this.hasFarTerrain && { DISTANT_HORIZONS: '' }),
    };
    this.features = [...FEATURES, ...(request.features ?? [])];
    this.propertyMacros = { ...macros, ...flagMacros(this.features, 'IRIS_FEATURE_'), ...options };
    this.properties = this.readProperties('shaders.properties');
    const asked = [...this.featuresAsked('required'), ...this.featuresAsked('optional')];
    const granted = asked.filter((feature) => this.features.includes(feature));
    this.shaderMacros = { ...macros, ...flagMacros(granted, 'IRIS_FEATURE_') };
  }

  with(changes: Partial<PlanRequest>): Setup {
    return new Setup(this.pack, this.sources, this.menu, { ...this.request, ...changes });
  }

  readProperties(path: string): Properties {
    return new Properties(this.pack, path, this.propertyMacros, this.warnings);
  }

  featuresAsked(how: 'required' | 'optional'): string[] {
    return this.properties.words(`iris.features.${how}`).map((feature) => feature.toUpperCase());
  }

  preprocess(path: string): Preprocessed {
    return preprocess(path, this.read, this.shaderMacros);
  }

  /** `program` is without its folder. */
  has(program: string): boolean {
    return this.pack.files.has(`${this.folder}${program}.fsh`) && this.isEnabled(program);
  }

  /** The key under which shaders.properties has a setting for a program: with the folder, or else without. */
  keyFor(setting: string, program: string, suffix = ''): string {
    const key = `${setting}.${this.folder}${program}${suffix}`;
    return this.properties.get(key) === undefined ? `${setting}.${program}${suffix}` : key;
  }

  isEnabled(program: string): boolean {
    if (this.disabledByProfile.some((name) => name === program || name === this.folder + program)) return false;
    const key = this.keyFor('program', program, '.enabled');
    const bind = (name: string): (() => number) => {
      const option = this.menu.options.get(name);
      if (!option && !Object.hasOwn(this.propertyMacros, name))
        this.properties.warn(key, `names ${name}, which is not an option and counts as on`);
      const value = option ? valueOf(option, this.request.values) : 'true';
      return () => (value === 'false' ? 0 : Number.isNaN(parseFloat(value)) ? 1 : parseFloat(value));
    };
    try {
      const expression = parseExpression(this.properties.get(key) ?? 'true');
      return evaluatorOf(expression, { bind, clock: { frame: 0, seconds: 0 }, random: () => 0 })(0) !== 0;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.properties.warn(key, `is ignored: ${error.message}`);
      return true;
    }
  }
}
