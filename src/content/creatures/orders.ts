// How a joined page's orders reach its server's creatures: as a game's own messages, of this name both ways.
import type { Order, Outcome } from './keeper';

export const MESSAGE_NAME = 'sunhewn:creatures';

export type Request = { ticket: number; order: Order };

export type Reply = { ticket: number; outcome: Outcome } | { ticket: number; refusal: string } | { slipped: string };
