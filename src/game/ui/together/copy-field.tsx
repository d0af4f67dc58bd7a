import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';

/** Text with a button that copies it. `children` are more buttons. */
export function CopyField(props: { label: string; text: string; children?: ComponentChildren }): JSX.Element {
  const { label, text, children } = props;
  const field = useRef<HTMLTextAreaElement>(null);
  const [tried, setTried] = useState<{ text: string; isCopied: boolean } | null>(null);
  const isCopied = tried?.text === text ? tried.isCopied : undefined;

  function copy({ currentTarget }: MouseEvent): void {
    field.current?.focus();
    field.current?.setSelectionRange(0, text.length);
    // Plain http has no `navigator.clipboard`, and this works everywhere.
    const hasWorked = document.execCommand('copy');
    if (hasWorked) (currentTarget as HTMLElement).focus();
    setTried({ text, isCopied: hasWorked });
  }

  return (
    <div class="copy-field">
      <textarea
        ref={field}
        readOnly
        rows={3}
        tabIndex={-1}
        spellcheck={false}
        aria-label={label}
        value={text}
        onClick={({ currentTarget }) => currentTarget.select()}
      />
      <div class="buttons even">
        <button class="primary" aria-live="polite" onClick={copy}>
          {isCopied ? 'Copied' : 'Copy'}
        </button>
        {children}
      </div>
      {isCopied === false && (
        <p class="problem" role="alert">
          The browser would not copy it. It is selected, for you to copy.
        </p>
      )}
    </div>
  );
}
