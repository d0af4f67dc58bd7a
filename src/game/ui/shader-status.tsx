import type { JSX } from 'preact';
import { type ShaderPacks, THE_PICTURE } from '../shaders/shader-packs';
import { describeError } from '../../compat/shader-packs/describe/describe-error';
import { Choice, Toggle } from './menus/fields';
import { useStore } from './use-store';

interface Props {
  packs: ShaderPacks;
}

export function CompilingLine({ packs }: Props): JSX.Element | null {
  const { chosen, progress } = useStore(packs);
  return progress === null ? null : (
    <p role="status">
      Compiling {chosen}… <progress value={progress} aria-label={`Compiling ${chosen}`} />
    </p>
  );
}

export function ShaderErrors({
  packs,
  most,
  hasButtons,
}: Props & { most: number; hasButtons: boolean }): JSX.Element | null {
  const { errors, chosen, drawn, options, menu } = useStore(packs);
  // One fault in a shared file is met in every program that includes it.
  const distinct = [
    ...new Map(errors.toReversed().map((error) => [describeError({ ...error, program: '' }), error])).values(),
  ].reverse();
  const remedy = errors.find((error) => error.remedy)?.remedy;
  const option = remedy && menu?.options.get(remedy.option);
  return errors.length === 0 ? null : (
    <div class="shader-errors" role="alert">
      <strong>
        {drawn === chosen
          ? `${chosen} has errors, so its last working version is drawn.`
          : `${chosen} cannot be drawn.`}
      </strong>
      {distinct.slice(0, most).map((error, index) => (
        <code key={index}>{describeError(error)}</code>
      ))}
      {distinct.length > most && <span class="note">There are {distinct.length - most} more.</span>}
      {hasButtons && remedy && option && (
        <button onClick={() => packs.setOptions({ ...options, [remedy.option]: remedy.value })}>
          Set {option.label} to {option.values.find(({ value }) => value === remedy.value)?.label}
        </button>
      )}
    </div>
  );
}

export function BufferChoice({ packs }: Props): JSX.Element {
  const { bufferNames, shown } = useStore(packs);
  return (
    <>
      <Choice
        label="Show"
        value={shown.name}
        choices={[THE_PICTURE.name, ...bufferNames.filter((name) => name !== THE_PICTURE.name)]}
        describe={(name) => (name === THE_PICTURE.name ? 'The picture' : name)}
        onChange={(name) => packs.show({ name, isAlpha: false })}
      />
      {shown.name.includes('color') && (
        <Toggle label="Its alpha" value={shown.isAlpha} onChange={(isAlpha) => packs.show({ ...shown, isAlpha })} />
      )}
    </>
  );
}

/** What an author needs to see while the world is in view. */
export function ShaderBanners({ packs, canReachButtons }: Props & { canReachButtons: boolean }): JSX.Element {
  const { progress, errors, shown } = useStore(packs);
  return (
    <>
      {progress !== null && (
        <div class="banner">
          <CompilingLine packs={packs} />
        </div>
      )}
      {errors.length > 0 && (
        <div class="banner trouble">
          <ShaderErrors packs={packs} most={3} hasButtons={canReachButtons} />
          {canReachButtons && <button onClick={() => packs.choose(null)}>Turn it off</button>}
        </div>
      )}
      {shown.name !== THE_PICTURE.name && (
        <div class="banner">{canReachButtons ? <BufferChoice packs={packs} /> : <p>Showing {shown.name}</p>}</div>
      )}
    </>
  );
}
