import type { BoxModel } from '../../../../api/models';
import { memoize } from '../../../../core/memoize';
import type { Voice } from '../../voices';
import { type Design, type Motions, poseAt, toAnimations } from './motion';
import { drawPortrait } from './portrait';
import { type Part, PIXELS_PER_BLOCK, withoutSharedPlanes, withSmallBody } from './shape';
import { toPngUrl, toSkinnedModel } from './skin';

const ICON_PIXELS = 64;
/** A young one is drawn at this scale, and its body is smaller again, which leaves it a big head. */
const YOUNG_SCALE = 0.74;
const YOUNG_BODY = 0.7;

export interface Look {
  /** Saves hold it, so it may not change. */
  name: string;
  /** How common it is, against the others of its kind. */
  weight: number;
  suitsSnow: boolean;
}

export interface Figure {
  /** It takes milliseconds, which a server need not spend. */
  paint(): BoxModel;
  /** By name: `idle`, `walk`, `run`, `graze`, `swim` and `rest`. Fish also `flop`, and villagers `greet`. */
  animations: ReadonlyMap<string, null>;
  /** To spawn it with. */
  scale: number;
  /** Its width and height for collision, before scaling, as `spawn` takes them. */
  size: [width: number, height: number];
  /** The blocks a second, after scaling, at which its feet do not slide. */
  walkSpeed: number;
  runSpeed: number;
}

/** All that is seen and heard of one kind of creature. Each figure and icon is made when it is first asked for. */
export interface CreatureArt {
  looks: Look[];
  /** A look that it lacks gives its first. */
  figure(look: string, isYoung?: boolean): Figure;
  /** A `data:` URL. */
  icon(look?: string): string;
  voice: Voice;
}

/** What is known of every coat, beside the paints that its species asks for. */
export interface Coat {
  /** By default, 1. */
  weight?: number;
  suitsSnow?: boolean;
}

export interface Species<OwnCoat> {
  coats: Record<string, OwnCoat & Coat>;
  design(coat: OwnCoat, isYoung: boolean): Design;
  /** In blocks, before scaling. */
  size: [width: number, height: number];
  /** Sets its true size, since a small animal needs more pixels for a face than that would give it. By default, 1. */
  scale?: number;
  /** The share of its size that a young one's body has, against its head. */
  youngBody?: number;
  /** How far round from the front its icon is seen, in degrees. */
  iconYaw?: number;
}

/** Gives what was made for a key before, for as long as anything else holds that. */
function weakCache<Value extends object>(): (key: string, make: () => Value) => Value {
  const made = new Map<string, WeakRef<Value>>();
  return (key, make) => {
    const value = made.get(key)?.deref() ?? make();
    made.set(key, new WeakRef(value));
    return value;
  };
}

export function artOf<OwnCoat>(species: Species<OwnCoat>, voice: Voice): CreatureArt {
  const { coats, size, scale: grownScale = 1, youngBody = YOUNG_BODY, iconYaw = 40 } = species;
  const names = Object.keys(coats);
  const known = (look = ''): string => (names.includes(look) ? look : names[0]);

  /** Most coats differ only in paint, and so move alike. */
  const animationsByBuild = weakCache<NonNullable<BoxModel['animations']>>();

  function shape(look: string, isYoung: boolean): { parts: Part[]; motions: Motions } {
    const design = species.design(coats[look], isYoung);
    const parts = withoutSharedPlanes(isYoung ? withSmallBody(design.parts, youngBody) : design.parts);
    return { parts, motions: design.motions(parts) };
  }

  /** It shapes the parts again, so that a figure need not keep them. */
  function makeModel(look: string, isYoung: boolean): BoxModel {
    const { parts, motions } = shape(look, isYoung);
    const build = String(parts.flatMap(({ boxes }) => boxes.map(({ bounds }) => bounds)));
    return { ...toSkinnedModel(parts), animations: animationsByBuild(build, () => toAnimations(parts, motions)) };
  }

  function makeFigure(look: string, isYoung: boolean): Figure {
    const { motions } = shape(look, isYoung);
    let model: BoxModel | undefined;
    const scale = grownScale * (isYoung ? YOUNG_SCALE : 1);
    const [walkSpeed, runSpeed] = [motions.walk, motions.run].map(
      ({ speed = 0 }) => (speed * scale) / PIXELS_PER_BLOCK,
    );
    return {
      paint: () => (model ??= makeModel(look, isYoung)),
      animations: new Map(Object.keys(motions).map((name) => [name, null])),
      scale,
      size: isYoung ? [size[0] * youngBody, (size[1] * (1 + youngBody)) / 2] : size,
      walkSpeed,
      runSpeed,
    };
  }

  /** A figure lasts only while a creature holds it, since the engine keeps a compiled model as long as its source. */
  const figures = weakCache<Figure>();
  const figureOf = (look: string, isYoung: boolean): Figure =>
    figures(`${look} ${isYoung}`, () => makeFigure(look, isYoung));

  const icon = memoize((look: string) => {
    const design = species.design(coats[look], false);
    const parts = withoutSharedPlanes(design.parts);
    return toPngUrl(ICON_PIXELS, drawPortrait(poseAt(parts, design.motions(parts).idle, 0), ICON_PIXELS, iconYaw, 16));
  });
  return {
    looks: Object.entries(coats).map(([name, { weight = 1, suitsSnow = false }]) => ({ name, weight, suitsSnow })),
    figure: (look, isYoung = false) => figureOf(known(look), isYoung),
    icon: (look) => icon(known(look)),
    voice,
  };
}
