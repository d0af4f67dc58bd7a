import { expect, test } from 'vitest';
import { shaderPack } from '../../../../test/support/shader-packs';
import { matchingProfile, withProfile } from './menu';
import { readMenu } from './read-menu';

const FILES = {
  'world0/final.fsh': `#include "../lib/options.glsl"
    #ifdef BLOOM
    #ifndef GRAIN
    #define SPLIT 1 // [1 2]
    const int shadowMapResolution = 512;`,
  'lib/options.glsl': `#define BLOOM // Glow.
    // #define GRAIN
    #define NEVER_TESTED
    #define PLAIN 3
    #define STEPS 8 // Per ray. [4 16]
    #define SPLIT 2 // [1 2]
    const int shadowMapResolution = 1024; // [1024 2048]
    const float sunPathRotation = -30.0;
    const float other = 1.0; // [1.0 2.0]`,
  'lib/unused.glsl': '#define UNUSED 1 // [1 2]',
  'shaders.properties': `screen = <profile> [MORE] GONE \\
      BLOOM
    screen.MORE = *
    screen.MORE.columns = 1
    sliders = STEPS
    profile.HIGH = profile.LOW BLOOM STEPS:32
    profile.LOW = !BLOOM STEPS=4 GONE !program.composite1 profile.LOW`,
  'lang/en_US.lang': 'option.STEPS=§aRay steps§r\nvalue.STEPS.4=Few\nsuffix.STEPS=\\u0020×\nscreen.MORE=More',
  'lang/de_de.lang': 'screen.MORE=Mehr',
};
const menu = readMenu(shaderPack(FILES));

test('finds options in the programs and what they include', () => {
  const summary = [...menu.options.values()].map(
    (it) => `${it.name} ${it.control} ${it.defaultValue} ${it.isAmbiguous}`,
  );
  expect(summary.sort()).toEqual([
    'BLOOM switch true false',
    'GRAIN switch false false',
    'SPLIT choice 1 true',
    'STEPS slider 8 false',
    'shadowMapResolution choice 1024 false',
    'sunPathRotation choice -30.0 false',
  ]);
});

test('labels options, and adds the values of the default and the profiles', () => {
  const steps = menu.options.get('STEPS');
  expect(steps).toMatchObject({ label: 'Ray steps', comment: 'Per ray.' });
  expect(steps?.values.map(({ label }) => label)).toEqual(['Few ×', '16 ×', '8 ×', '32 ×']);
  const german = readMenu(shaderPack(FILES), 'de-AT');
  expect([german.screens.get('MORE')?.label, german.options.get('STEPS')?.label]).toEqual(['Mehr', 'Ray steps']);
});

test('lays out screens', () => {
  expect(menu.main.items.map(({ kind }) => kind)).toEqual(['profile', 'screen', 'empty', 'option']);
  const more = menu.screens.get('MORE');
  expect(more?.columns).toBe(1);
  expect(more?.items.map(({ name }) => name).sort()).toEqual(['GRAIN', 'SPLIT', 'STEPS', 'shadowMapResolution']);
});

test('profiles inherit, and are told by their values', () => {
  const [high, low] = menu.profiles;
  expect(high.disabledPrograms).toEqual(['composite1']);
  expect(withProfile(menu, {}, high)).toEqual({ STEPS: '32' });
  expect(matchingProfile(menu, { BLOOM: 'false', STEPS: '4' })).toBe(low);
  expect(matchingProfile(menu, {})).toBeNull();
});

test('files saved on Windows give the same menu', () => {
  const saved = Object.entries(FILES).map(([path, text]) => [path, `\uFEFF${text.replaceAll('\n', '\r\n')}`]);
  expect(readMenu(shaderPack(Object.fromEntries(saved)))).toEqual(menu);
});

test.each(['latin1', 'utf8'])('labels saved as %s keep their accents and lose their colour codes', (encoding) => {
  const lang = Buffer.concat([
    Buffer.from('option.STEPS=§aQualité à 5°\n', encoding),
    Buffer.from('screen.MORE=Größe'),
  ]);
  const { options, screens } = readMenu(shaderPack({ ...FILES, 'lang/en_US.lang': lang }));
  expect([options.get('STEPS')?.label, screens.get('MORE')?.label]).toEqual(['Qualité à 5°', 'Größe']);
});
