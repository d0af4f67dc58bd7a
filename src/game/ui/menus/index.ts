// All that opens over the title screen or a world. It is fetched as one, through `MENUS`.
import '../styles/map.css';

export { completeCommand, runCommand } from '../../commands/commands';
export { DebugPanel } from '../hud/debug-panel';
export { FindingsDialog } from './findings-dialog';
export { Inventory } from './inventory';
export { MapScreen } from './map-screen';
export { OpenDialog } from './open-dialog';
export { PauseMenu } from './pause-menu';
export { SettingsScreen } from './settings-screen';
export { WorldList } from './world-list';
