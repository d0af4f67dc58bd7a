import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { fromPicker } from '../../compat/loading/choose';
import type { ChosenFiles } from '../../io/chosen-files';

interface FileButtonProps {
  picksFolder?: boolean;
  primary?: boolean;
  onChoose(chosen: ChosenFiles[]): void;
  children: ComponentChildren;
}

/** It filters by no ending, since a file's kind is told from its content. */
export function FileButton({ picksFolder, primary, onChoose, children }: FileButtonProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button class={primary ? 'primary' : ''} autofocus={primary} onClick={() => picker.current?.click()}>
        {children}
      </button>
      <input
        type="file"
        hidden
        multiple
        ref={picker}
        {...(picksFolder && { webkitdirectory: true })}
        onChange={({ currentTarget }) => {
          const chosen = fromPicker([...(currentTarget.files ?? [])]);
          currentTarget.value = '';
          if (chosen.length > 0) onChoose(chosen);
        }}
      />
    </>
  );
}
