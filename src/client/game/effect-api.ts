import type { Game } from '../../api/game';
import { definitionError, readObject, refuseField } from '../../core/definition-checks';
import { withCode } from '../../core/input-error';
import { openGpu } from '../../render/gl/context';
import { Program } from '../../render/gl/program';
import type { ScreenEffect } from '../../render/scene';
import type { GameBackend } from './backend';
import { completeEffect } from './effect-source';

/** The driver's complaints, or null. It uses a context of its own, since the game's may be lost or not yet open. */
function faultsOf({ vertex, fragment }: ScreenEffect): string | null {
  const gpu = openGpu(document.createElement('canvas'));
  const faults = new Program(gpu, 'effect', vertex, fragment).faults();
  gpu.gl.getExtension('WEBGL_lose_context')?.loseContext();
  return faults && (faults.fragment || faults.link).replace(/^ERROR: \d+:(\d+):/gm, 'line $1:').replace(/[\s\0]+$/, '');
}

export function effectApi({ events, keepOpen, keepLive, redraw }: GameBackend): Pick<Game, 'addEffect'> {
  /** So that an effect which comes and goes, such as a flash, is checked only once. */
  const checked = new Set<string>();
  let effects: readonly ScreenEffect[] = [];
  function show(wanted: readonly ScreenEffect[], mayChange = false): void {
    effects = wanted;
    // Whatever keeps the world from opening is told of where it is opened.
    (mayChange ? keepLive : keepOpen)()
      .then(({ scene }) => (scene.effects = effects))
      .then(redraw)
      .catch(() => {});
    redraw();
  }

  return {
    addEffect(given) {
      const { fragment, uniforms = {} } = readObject('effect', given, ['fragment', 'uniforms']);
      if (typeof fragment !== 'string') refuseField('effect.fragment', 'GLSL source', fragment);
      const values = readObject('effect.uniforms', uniforms);
      let hasThrown = false;
      const effect: ScreenEffect = {
        ...completeEffect(fragment, values),
        read(name) {
          try {
            const value = values[name] ?? undefined;
            return value === undefined
              ? value
              : Array.from(typeof value === 'object' ? (value as unknown[]) : [value], Number);
          } catch (error) {
            if (!hasThrown) events.report(withCode(error, 'handler-failed'));
            hasThrown = true;
            return undefined;
          }
        },
      };
      const faults = checked.has(effect.fragment) ? null : faultsOf(effect);
      if (faults !== null) throw definitionError('effect.fragment', `does not compile:\n${faults}`);
      checked.add(effect.fragment);
      show([...effects, effect], Object.keys(values).length > 0 || /\bseconds\b/.test(fragment));
      return () => void (effects.includes(effect) && show(effects.filter((other) => other !== effect)));
    },
  };
}
