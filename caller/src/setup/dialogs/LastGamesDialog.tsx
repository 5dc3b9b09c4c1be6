import { betRangeText } from '@bingo-hall/shared/money';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { lastGames } from '../../hall/last-games';
import { t } from '../../i18n/text';
import { remote } from '../../session/remote';
import { Dialog } from '../../ui/Dialog';
import { Failure } from '../../ui/Failure';
import { whenText } from '../../ui/when-text';
import { payoutText } from './payout-text';

export function LastGamesDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const [history] = useState(() => remote(lastGames));
  const games = history.value.value;
  const text = t().lastGames;

  return (
    <Dialog title={t().menu.lastGames} class="wide" onClose={onClose}>
      <Failure of={history} />
      {!games && history.error.value === undefined && <p role="status">{t().loading}</p>}
      {games?.length === 0 && <p>{text.none}</p>}
      {games && games.length > 0 && (
        <table>
          <thead>
            <tr>
              {[text.date, t().fields.bet, text.status, text.payout].map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {games.map((game) => (
              <tr key={game.id}>
                <td>{whenText(game.startedAt)}</td>
                <td>{betRangeText(game.betBirr)}</td>
                <td>{t().statuses[game.status]}</td>
                <td>{payoutText(game)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Dialog>
  );
}
