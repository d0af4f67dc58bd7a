import type { PlayerColor } from '../../api/server';
import { playerModel } from '../../engine/entities/player-model';
import type { Body } from '../player/visuals/body';

/** Keeps a body in a player's colour. */
export class Wardrobe {
  private color: PlayerColor | undefined;

  constructor(private readonly body: Body) {}

  /** It may be called in every frame. If the clothes cannot be fetched, the body keeps those that it has. */
  wear(color: PlayerColor): void {
    if (color === this.color) return;
    this.color = color;
    playerModel()
      .dressed(color)
      .then(
        (model) => color === this.color && (this.body.model = model),
        () => {},
      );
  }
}
