import type { BonusSpan } from '@bingo-hall/shared/bonuses';
import { addisTime } from '@bingo-hall/shared/calendar';
import { KINDS } from '@bingo-hall/shared/games';
import { formatBirr } from '@bingo-hall/shared/money';
import type { JSX } from 'preact';
import { reserve } from '../../hall/reserve';
import { t } from '../../i18n/text';
import { onDemand } from '../../ui/on-demand';
import { useSetup } from '../setup';

const WinTerms = onDemand('bonuses', async () => (await import('./WinTerms')).WinTerms);

function spanText({ least, most }: BonusSpan): string {
  return least === most ? formatBirr(least) : `${formatBirr(least)}–${formatBirr(most)}`;
}

/** What sets the next game apart: a free game, a bonus, and the hall's rules that are on. */
export function Terms({ bonus }: { bonus: BonusSpan | undefined }): JSX.Element | null {
  const { hall, kind } = useSetup();
  const next = hall.nextGame.value.value;
  if (!next) return null;
  const { rules, freeGameDeadline } = next;
  const note = reserve.value?.notOnOffer();
  const isMultiplier = KINDS[kind.value].hasBetPerCard;
  const rulesOn = [
    rules.lastBallOnly && t().rules.lastBallOnly,
    rules.wholeBirrPrizes && t().rules.wholeBirrPrizes,
    isMultiplier && rules.multiplierRule !== 'cards' && t().rules.lessCommission,
  ].filter(Boolean);

  return (
    <div class="terms" aria-live="polite">
      {note && <b>{note}</b>}
      {freeGameDeadline && <b>{t().setup.freeGameDue(addisTime(new Date(freeGameDeadline)))}</b>}
      {bonus && bonus.most > 0 && <b>{t().setup.withBonus(spanText(bonus))}</b>}
      {next.winOffers && <WinTerms />}
      {rulesOn.length > 0 && <span class="label">{rulesOn.join(' · ')}</span>}
    </div>
  );
}
