// The screens of a joined world. They are fetched as one, through `TOGETHER`.
import '../styles/invite.css';
import '../styles/together.css';

export { TogetherBanners } from './banners';
export { InviteDialog } from './invite-dialog';
export { MapPlayers } from './map-players';
export { PlayersDialog } from './players-dialog';
export { TogetherHud } from './together-hud';
