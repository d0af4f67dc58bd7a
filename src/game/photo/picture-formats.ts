import type { ScreenshotOptions } from '../../api/pictures';

/** By their names in the panel. Each fills the size in, which can then be changed. */
export const USUAL_SIZES: Record<string, string> = {
  '1080p': '1920x1080',
  '1440p': '2560x1440',
  '4K': '3840x2160',
  '8K': '7680x4320',
  Square: '2048x2048',
  Portrait: '2160x3840',
};

/** These have no size to type, and no guide. The screen's is saved as it is, however far it has been traced. */
export const WHOLE_VIEWS = {
  Panorama: { panorama: true },
  '8K panorama': { panorama: true, width: 8192, height: 4096 },
  'As on screen': undefined,
} satisfies Record<string, ScreenshotOptions | undefined>;

export type WholeView = keyof typeof WHOLE_VIEWS;
