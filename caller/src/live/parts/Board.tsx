import { ballsOf, LETTERS } from '@bingo-hall/shared/cards';
import type { JSX } from 'preact';
import { t } from '../../i18n/text';
import { useScene } from '../scene';
import './board.css';

const COLUMNS = LETTERS.map((letter) => ({ letter, balls: ballsOf(letter) }));

export function Board(): JSX.Element {
  const { journal, shuffle } = useScene();
  const called = journal.calledBalls.value;
  const latest = called.at(-1);

  return (
    <section class={`board ${shuffle.isOn.value ? 'shuffling' : ''}`} aria-label={t().live.board}>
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
              {called.includes(ball) && <span class="unseen"> {t().live.called}</span>}
            </li>
          ))}
        </ol>
      ))}
    </section>
  );
}
