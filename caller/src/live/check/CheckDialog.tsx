import { Lock } from 'lucide-preact';
import type { JSX } from 'preact';
import { Board } from '../../game-view/Board';
import { CheckedCard } from '../../game-view/CheckedCard';
import { Confetti } from '../../game-view/Confetti';
import { t } from '../../i18n/text';
import { site } from '../../platform/site';
import { Dialog } from '../../ui/Dialog';
import { useIsPainted } from '../../ui/use-is-painted';
import { useLive } from '../live-game';
import { EndButton } from '../parts/Controls';
import '../../game-view/check.css';
import { TakeOverWarning } from '../take-over/TakeOverWarning';
import { CheckForm } from './CheckForm';

/** Its eighty cells are slow to lay out, and the crowd is waiting for the verdict. */
function BoardAfterVerdict(): JSX.Element {
  return useIsPainted() ? <Board /> : <div class="board-space" />;
}

export function CheckDialog(): JSX.Element {
  const { checks, journal } = useLive();
  const claims = checks.shown.value;
  const winnerCount = claims.filter((claim) => claim.isWinner).length;

  return (
    <Dialog title={t().check.title} class="check-dialog" onClose={checks.clear}>
      {journal.standing.value.win && <TakeOverWarning as="p" />}
      {claims.length > 1 && (
        <p class="label">
          {t().check.checkedCount(claims.length)}: {claims.map(({ card }) => card).join(', ')}
        </p>
      )}
      <div class={`cards-and-board ${winnerCount > 0 ? 'has-winner' : ''}`}>
        <div
          class="checked-cards"
          style={{ '--count': claims.length }}
          aria-live="polite"
          tabIndex={0}
        >
          {claims.map((claim) => (
            <CheckedCard key={claim.card} claim={claim} />
          ))}
        </div>
        <BoardAfterVerdict />
      </div>
      <footer>
        <CheckForm isInDialog />
        <button type="button" disabled={claims[0]?.isWinner} onClick={checks.lockLatest}>
          <Lock aria-hidden /> {t().check.lock}
        </button>
        <button type="button" onClick={checks.clear}>
          {t().check.exit}
        </button>
        {journal.standing.value.win && <EndButton />}
      </footer>
      {winnerCount > 0 && site.hasConfetti && <Confetti key={winnerCount} />}
    </Dialog>
  );
}
