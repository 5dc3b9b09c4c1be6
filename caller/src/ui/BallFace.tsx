import { ballLabel, letterOf, type Ball } from '@bingo-hall/shared/cards';
import type { JSX } from 'preact';
import './ball-face.css';

/** One em wide: its parent sets the size. */
export function BallFace({ ball }: { ball: Ball }): JSX.Element {
  return (
    <span class="ball" data-letter={letterOf(ball)} role="img" aria-label={ballLabel(ball)}>
      <span>
        <small>{letterOf(ball)}</small>
        <b>{ball}</b>
      </span>
    </span>
  );
}
