// What shaders.properties says about one program.
import type { AlphaTest } from '../translate/types';
import { type ColorKind, indicesOf, namesOf } from './buffer-names';
import type { Blend, ScreenPass } from './plan';
import type { Setup } from './setup';

export interface Alpha {
  test: AlphaTest;
  reference: number;
}

export const NO_ALPHA_TEST: Alpha = { test: 'ALWAYS', reference: 0 };
const ALPHA_TESTS: AlphaTest[] = ['NEVER', 'LESS', 'EQUAL', 'LEQUAL', 'GREATER', 'NOTEQUAL', 'GEQUAL', 'ALWAYS'];
const BLEND_FACTOR = /^(ZERO|ONE|(ONE_MINUS_)?(SRC|DST)_(COLOR|ALPHA)|SRC_ALPHA_SATURATE)$/;

const glName = (word: string): string => word.toUpperCase().replace(/^GL_/, '');
const isOff = (word = ''): boolean => /^(off|false)$/i.test(word);

export function alphaOf(setup: Setup, program: string): Alpha | undefined {
  const expected = 'off, or a comparison and a number';
  return setup.properties.parsed(setup.keyFor('alphaTest', program), expected, ([word = '', number]) => {
    const test = ALPHA_TESTS.find((each) => each === glName(word));
    const reference = parseFloat(number);
    return isOff(word) ? NO_ALPHA_TEST : test && Number.isFinite(reference) ? { test, reference } : undefined;
  });
}

/** For the program, or for one of its buffers, by each of that buffer's names. */
export function blendOf(setup: Setup, program: string, fallback: Blend, buffer?: string[]): Blend {
  const parse = (words: string[]): Blend | undefined => {
    const factors = (words.length === 2 ? [...words, ...words] : words).map(glName);
    if (isOff(words[0])) return null;
    return factors.length === 4 && factors.every((factor) => BLEND_FACTOR.test(factor))
      ? (factors as Blend)
      : undefined;
  };
  const blends = (buffer?.map((name) => `.${name}`) ?? ['']).map((suffix) =>
    setup.properties.parsed(setup.keyFor('blend', program, suffix), 'off, or four blend factors', parse),
  );
  return [...blends, fallback].find((blend) => blend !== undefined) ?? null;
}

export function viewportOf(setup: Setup, program: string): ScreenPass['viewport'] {
  const viewport = setup.properties.parsed(
    setup.keyFor('scale', program),
    'one or three numbers from 0 to 1',
    (words) => {
      const [scale, x = 0, y = 0] = words.map(parseFloat);
      return [scale, x, y].every((share) => share >= 0 && share <= 1) ? { scale, x, y } : undefined;
    },
  );
  return viewport ?? { scale: 1, x: 0, y: 0 };
}

/** A buffer is flipped if it is written, unless the pack says otherwise. */
export function flipsOf(setup: Setup, program: string, kind: ColorKind, written: (number | null)[]): number[] {
  return indicesOf(kind).filter((index) => {
    const flags = namesOf(kind, index).map((name) => setup.properties.flag(setup.keyFor('flip', program, `.${name}`)));
    return flags[0] ?? flags[1] ?? written.includes(index);
  });
}
