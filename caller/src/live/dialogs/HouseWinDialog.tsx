import { faceOf } from '@bingo-hall/shared/games';
import { judge } from '@bingo-hall/shared/patterns';
import type { JSX } from 'preact';
import { t } from '../../i18n/text';
import { CardFace } from '../../ui/CardFace';
import { Dialog } from '../../ui/Dialog';
import { useLive } from '../live-game';

export function HouseWinDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { game, journal, end, isEnding } = useLive();
  const called = journal.calledBalls.value;
  const card = {
    number: game.winningCard,
    face: faceOf({ cards: game.houseCards }, game.winningCard),
  };

  return (
    <Dialog title={t().live.houseWon} class="check-dialog" onClose={onClose}>
      <article class="checked-card is-winner">
        <h3>
          <span>{t().card(card.number)}</span> <b>{t().check.winner}</b>
        </h3>
        <CardFace card={card} called={called} line={judge(card.face, game.patterns, called).line} />
      </article>
      <footer>
        <button
          type="button"
          class="primary end"
          autofocus
          disabled={isEnding.value}
          onClick={() => void end()}
        >
          {t().live.houseClose}
        </button>
      </footer>
    </Dialog>
  );
}
