import { ballLabel, ballsOf, LETTERS } from '@bingo-hall/shared/cards';
import type { JSX } from 'preact';
import { t } from '../i18n/text';
import { useGameView } from './game-view';
import './board.css';

const COLUMNS = LETTERS.map((letter) => ({ letter, balls: ballsOf(letter) }));

/** To a screen reader it is one picture, named by the called balls, rather than eighty items. */
export function Board(): JSX.Element {
  const { calledBalls, isShuffling } = useGameView();
  const called = calledBalls.value;
  const latest = called.at(-1);
  const label = `${t().live.board}, ${t().live.called}: ${called.map(ballLabel).join(', ')}`;

  return (
    <div class={`board ${isShuffling.value ? 'shuffling' : ''}`} role="img" aria-label={label}>
      {COLUMNS.map(({ letter, balls }) => (
        <ol key={letter} data-letter={letter}>
          <li class="letter">{letter}</li>
          {balls.map((ball) => (
            <li
              key={ball}
              class={ball === latest ? 'called latest' : called.includes(ball) ? 'called' : ''}
              // Scatters the flashes of the shuffle over the board.
              style={{ '--flash-delay': `${-((ball * 37) % 75) * 20}ms` }}
            >
              {ball}
            </li>
          ))}
        </ol>
      ))}
    </div>
  );
}
