import { NetworkError } from '@bingo-hall/shared/client';
import { sum } from '@bingo-hall/shared/money';
import type { JSX } from 'preact';
import { RedrawNotice } from '../../game-view/RedrawNotice';
import { birrText, errorText, t } from '../../i18n/text';
import { outbox } from '../../outbox/outbox';
import { onDemand } from '../../ui/on-demand';
import { shortHash } from '../../ui/short-hash';
import { useLive } from '../live-game';
import { TakeOverWarning } from '../take-over/TakeOverWarning';

const NAMED_CLIPS = 8;

const WinOffers = onDemand(
  'bonuses',
  async () => (await import('../../game-view/WinOffers')).WinOffers,
);

export function Notices(): JSX.Element {
  const { game, journal, calling } = useLive();
  const { calls, lockedCards, win } = journal.standing.value;
  const isWon = win !== undefined || journal.hasHouseWon.value;
  const pauseReason = calling.pauseReason.value;
  const voice = calling.chosenVoice.value;
  const missing = voice.missing.value;
  const text = t().live;
  const unnamed = missing.length > NAMED_CLIPS ? text.andMore(missing.length - NAMED_CLIPS) : '';

  return (
    <ul class="notices">
      <li>
        {game.number !== undefined && <b>{t().gameNumber(game.number)} · </b>}
        {t().cardCount(game.cards.length)} · {t().setup.stakes} {birrText(sum(game.bets))}
        {game.wholeBirrPrizes && ` · ${t().rules.wholeBirrPrizes}`}
      </li>
      <li>
        <b>{t().kinds[game.kind]}</b> · {t().kindHints[game.kind]}
      </li>
      {game.seedHash && (
        <li class="seeds">
          {t().commitment.title} <b title={game.seedHash}>{shortHash(game.seedHash)}</b>
          {game.clientSeed && (
            <>
              {' '}
              · {t().commitment.clientSeed} <b>{game.clientSeed}</b>
            </>
          )}
        </li>
      )}
      {game.houseCards.length > 0 && (
        <li class="house-cards" tabIndex={0}>
          <b>{text.houseCards}:</b> {game.houseCards.map(({ number }) => number).join(', ')}
        </li>
      )}
      {lockedCards.length > 0 && (
        <li>
          <b>{text.lockedCards}:</b> {lockedCards.join(', ')}
        </li>
      )}
      {game.winBonuses && <WinOffers bonuses={game.winBonuses} calls={calls} />}
      <TakeOverWarning as="li" />
      <RedrawNotice game={game} />
      {!voice.isSettled.value && (
        <li>
          {text.loadingAudio} {voice.percentLoaded}%
        </li>
      )}
      {missing.length > 0 && (
        <li class="problem">
          <span role="alert">
            {text.missingClips(missing.slice(0, NAMED_CLIPS).join(', ') + unnamed)}
          </span>{' '}
          <button type="button" onClick={voice.retry}>
            {t().retry}
          </button>
        </li>
      )}
      <Unsent />
      {journal.hasHouseWon.value && (
        <li class="pause-reason">
          {text.houseWon} {t().card(game.winningCard)}
        </li>
      )}
      {pauseReason && journal.nextBall.value !== undefined && (
        <li class="pause-reason" role="alert">
          {text.pauseReasons[pauseReason === 'recovered' && isWon ? 'recoveredWon' : pauseReason]}
        </li>
      )}
    </ul>
  );
}

/** What the server has yet to hear, of this game and of earlier ones. */
function Unsent(): JSX.Element | null {
  const { journal, record } = useLive();
  const error = record.error.value;
  if (error === undefined) return null;
  const text = t().outbox;
  const events = journal.events.value.slice(record.sentCount.value);
  const calls = events.filter(({ type }) => type === 'called').length;
  const cards = new Set(events.flatMap((event) => (event.type === 'checked' ? event.card : [])));
  const earlier = outbox.value.filter(({ refused }) => !refused).length;
  const waiting = [
    calls > 0 && text.calls(calls),
    cards.size > 0 && text.claim([...cards].join(', ')),
    earlier > 0 && text.earlier(earlier),
  ].filter(Boolean);
  return (
    <li class="problem">
      {error instanceof NetworkError ? t().live.offline : errorText(error)}{' '}
      {waiting.length > 0 && `${text.title}: ${waiting.join(' · ')}`}
    </li>
  );
}
