import { ApiError } from '@bingo-hall/shared/client';
import type { JSX } from 'preact';
import type { OpenGameSummary } from '../../api/games';
import { t } from '../../i18n/text';
import { Failure } from '../../ui/Failure';
import { useSetup } from '../setup';
import { whenText } from '../../ui/when-text';

export function OpenGames(): JSX.Element | null {
  const { hall, resume, gameToEnd, isStarting } = useSetup();
  const { gamesHere: here, gamesOnServer: onServer } = hall;
  const byId = new Map(
    [here, onServer].flatMap(({ value }) => value.value ?? []).map((game) => [game.id, game]),
  );
  // This browser's games stay first, so that no row moves under the pointer when the rest arrive.
  const games = [...byId.values()];
  const text = t().openGames;
  // The status bar has words of its own for a server that is out of reach.
  const isRefused = onServer.error.value instanceof ApiError;
  if (games.length === 0 && !isRefused) return null;

  function askToEnd(game: OpenGameSummary): void {
    gameToEnd.value = game;
    // The question says who has won, which may have changed since the list was fetched.
    onServer.refresh();
  }

  return (
    <section class="open-games" aria-label={text.title}>
      {games.map((game) => (
        <div key={game.id} class="row" data-game={game.id}>
          <p>
            <b>
              {game.number ? t().gameNumber(game.number) : t().kinds[game.kind]} {text.isOpen}
            </b>{' '}
            <span>
              {t().kinds[game.kind]} · {t().cardCount(game.cards.length)} ·{' '}
              <time>{whenText(game.startedAt)}</time>
            </span>
          </p>
          <button
            type="button"
            class="primary"
            disabled={isStarting.value}
            onClick={() => void resume(game)}
          >
            {text.resume}
          </button>
          <button type="button" disabled={isStarting.value} onClick={() => askToEnd(game)}>
            {text.end}
          </button>
        </div>
      ))}
      {isRefused && <Failure of={onServer} text={text.failed} />}
    </section>
  );
}
