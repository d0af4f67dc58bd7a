import type { FunctionComponent, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useMenuCommand } from '../../use-menu-command';
import { CameraSection } from './camera-section';
import { FilmSection } from './film-section';
import { FrameGuide } from './frame-guide';
import { LightSection } from './light-section';
import { SaveSection } from './save-section';
import { SavedSection } from './saved-section';
import { SceneSection } from './scene-section';
import type { SectionProps } from './section';
import { TraceField } from './trace-field';
import '../../styles/photo.css';

/** By the names on their tabs. */
const SECTIONS: Record<string, FunctionComponent<SectionProps>> = {
  Camera: CameraSection,
  Light: LightSection,
  Scene: SceneSection,
  Views: SavedSection,
  Film: FilmSection,
};

/** It keeps to a corner, and leaves the rest of the screen to the camera. Its top row, with the ways out, always shows. */
export function PhotoPanel({ session, look }: SectionProps): JSX.Element {
  const { photoMode } = session;
  const left = photoMode.value.panel;
  const [tab, setTab] = useState(left?.tab ?? 'Camera');
  const [isOpen, setIsOpen] = useState(
    left?.isOpen ?? (innerWidth > 600 && innerHeight > 440 && !session.state.value.hidesHud),
  );
  useLayoutEffect(() => photoMode.update({ panel: { isOpen, tab } }), [isOpen, tab]);
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => panel.current?.querySelector('button')?.focus(), []);
  const openMenu = (): void => session.state.update({ mode: 'pause' });
  useLayoutEffect(() => {
    const onKeyDown = ({ key, target }: KeyboardEvent): unknown =>
      key === 'Escape' && target === document.body && openMenu();
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });
  useMenuCommand(panel, (command) => {
    if (command === 'back') openMenu();
    return command === 'back';
  });

  const Section = SECTIONS[tab];
  return (
    <>
      <FrameGuide session={session} look={look} />
      <section class={isOpen ? 'photo open' : 'photo'} aria-label="Photo mode" ref={panel}>
        <div class="tabs">
          <button aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
            Photo {isOpen ? '▴' : '▾'}
          </button>
          <button onClick={() => session.resume()}>{session.game.world().build ? 'Walk in' : 'Play'}</button>
          <button onClick={openMenu}>Menu</button>
        </div>
        {look.leftOut && (
          <p class="note" role="status">
            {look.leftOut}
          </p>
        )}
        {isOpen && (
          <>
            <nav class="tabs">
              {Object.keys(SECTIONS).map((name) => (
                <button key={name} aria-pressed={name === tab} onClick={() => setTab(name)}>
                  {name}
                </button>
              ))}
            </nav>
            <div class="scrolls">
              <div class="section">
                <Section session={session} look={look} />
              </div>
              <TraceField session={session} look={look} />
              <SaveSection session={session} look={look} />
            </div>
          </>
        )}
      </section>
    </>
  );
}
