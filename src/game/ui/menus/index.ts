// What a new world's first frame does not show. It is fetched as one, through `MENUS`.
import '../styles/lists.css';
import '../styles/map.css';

export { DebugPanel } from '../hud/debug-panel';
export { EvictionBanner } from '../hud/eviction-notice';
export { ToolBanner } from '../hud/tool-banner';
export { ShaderBanners } from '../shader-status';
export { EditedBanner, FindingsBanner } from '../hud/file-banners';
export { TouchControls } from '../hud/touch-controls';
export { CommandLine } from './command-line';
export { Inventory } from './inventory';
export { MapScreen } from './map-screen';
export { OpenDialog } from './open-dialog';
export { PauseMenu } from './pause-menu';
export { SettingsScreen } from './settings-screen';
export { WorldList } from './world-list';
