import type { JSX } from 'preact';
import { reserve, type Reserve } from '../../hall/reserve';
import { payoutsText, t } from '../../i18n/text';
import { outbox } from '../../outbox/outbox';
import { clientSeed } from '../../sale/client-seed';
import { lastGameCards } from '../../sale/sold-cards';
import { hallKey } from '../../session/session';
import { lastEndedGame, type EndedGame } from '../../storage/last-ended-game';
import { onDemand } from '../../ui/on-demand';
import { shortHash } from '../../ui/short-hash';
import { OpenGames } from '../parts/OpenGames';
import { useSetup } from '../setup';
import { whenText } from '../../ui/when-text';
import './status-bar.css';
import { VoidNotices } from './VoidNotices';

const TillButton = onDemand('till', async () => (await import('../../till')).TillButton);
const SlipButton = onDemand('slip', async () => (await import('./WinnersSlips')).SlipButton);

/** Its height is fixed, so that a late notice does not move the cards under the pointer. */
export function StatusBar(): JSX.Element {
  const { hall, dialog } = useSetup();
  const till = hall.nextGame.value.value?.till;
  const toPay = gameToPay();
  return (
    <div class="status-bar">
      <div class={`news ${toPay && reserve.value ? 'is-crowded' : ''}`} aria-live="polite">
        {till && <TillButton till={till} onClick={() => (dialog.value = 'till')} />}
        {reserve.value && <ReserveStatus held={reserve.value} />}
        {toPay && <Payouts game={toPay} />}
        <OutboxButton />
        <OpenGames />
        {hall.hasRoom.value.value === false && <p class="problem">{t().setup.noStore}</p>}
        {hall.isOffline.value && <p class="problem">{t().setup.needsServer}</p>}
        <ClockNotice />
        <VoidNotices />
      </div>
      <CommitmentButton />
    </div>
  );
}

function ReserveStatus({ held: { Status } }: { held: Reserve }): JSX.Element {
  const { shownOrder, quoteOf, dialog } = useSetup();
  const order = shownOrder.value;
  // Until the sale has grown, the last game is the better guess at the next.
  const isBegun =
    typeof order.betBirr === 'object' || order.cards.length > lastGameCards.value.length;
  const quote = quoteOf(isBegun ? order : { ...order, cards: lastGameCards.value });
  return <Status commission={quote?.commission} onClick={() => (dialog.value = 'reserve')} />;
}

function gameToPay(): EndedGame | undefined {
  const game = lastEndedGame.value;
  return game?.payouts?.length && game.hallKey === hallKey.value ? game : undefined;
}

function Payouts({ game }: { game: EndedGame }): JSX.Element {
  return (
    <>
      <p class="payouts">
        <span>{t().setup.payFor(game.number)}</span> <b>{payoutsText(game.payouts ?? [])}</b>
      </p>
      {game.prizeTax && <SlipButton game={game} />}
    </>
  );
}

function ClockNotice(): JSX.Element | null {
  const warning = useSetup().hall.nextGame.value.value?.clockWarning;
  if (!warning) return null;
  return <p class="problem">{t().setup.wrongClock(whenText(warning.serverTime))}</p>;
}

function OutboxButton(): JSX.Element | null {
  const { dialog } = useSetup();
  const { length } = outbox.value;
  if (length === 0) return null;
  const refused = outbox.value.filter((entry) => entry.refused).length;
  return (
    <button type="button" class="outbox-button" onClick={() => (dialog.value = 'outbox')}>
      {refused < length && <span>{t().outbox.waiting(length - refused)}</span>}
      {refused > 0 && <span class="problem">{t().outbox.refused(refused)}</span>}
    </button>
  );
}

function CommitmentButton(): JSX.Element | null {
  const { hall, dialog } = useSetup();
  const hash = hall.commitment.value.value;
  if (!hash) return null;
  const seed = clientSeed.value.trim();
  const text = t().commitment;
  return (
    <button type="button" class="quiet commitment" onClick={() => (dialog.value = 'commitment')}>
      <span class="label">
        {text.title} · <u>{seed || text.addSeed}</u>
      </span>
      <b>{shortHash(hash)}</b>
    </button>
  );
}
