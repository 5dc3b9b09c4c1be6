import type { JSX } from 'preact';
import { HouseCard } from '../../game-view/CheckedCard';
import { t } from '../../i18n/text';
import { Dialog } from '../../ui/Dialog';
import { useLive } from '../live-game';

export function HouseWinDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { game, end, isEnding } = useLive();

  return (
    <Dialog title={t().live.houseWon} class="check-dialog" onClose={onClose}>
      <HouseCard number={game.winningCard} />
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
