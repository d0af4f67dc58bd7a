// The menus and banners that a new world does not start with. They are fetched as one, through `MENUS`.
import '../styles/lists.css';
import '../styles/map.css';

export { completeCommand, runCommand } from '../../commands/commands';
export { DebugPanel } from '../hud/debug-panel';
export { EvictionBanner } from '../hud/eviction-notice';
export { ToolBanner } from '../hud/tool-banner';
export { ShaderBanners } from '../shader-status';
export { FindingsDialog } from './findings-dialog';
export { Inventory } from './inventory';
export { MapScreen } from './map-screen';
export { OpenDialog } from './open-dialog';
export { PauseMenu } from './pause-menu';
export { SettingsScreen } from './settings-screen';
export { WorldList } from './world-list';
