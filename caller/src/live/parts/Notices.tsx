import { sum } from '@bingo-hall/shared/money';
import type { JSX } from 'preact';
import { birrText, errorText, t } from '../../i18n/text';
import { useLive } from '../live-game';

const NAMED_CLIPS = 8;

export function Notices(): JSX.Element {
  const { game, journal, calling, syncError } = useLive();
  const { lockedCards } = journal.standing.value;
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
      {game.houseCards.length > 0 && (
        <li class="house-cards">
          <b>{text.houseCards}:</b> {game.houseCards.map(({ number }) => number).join(', ')}
        </li>
      )}
      {lockedCards.length > 0 && (
        <li>
          <b>{text.lockedCards}:</b> {lockedCards.join(', ')}
        </li>
      )}
      {game.isRedraw && <li class="problem">{text.redraw}</li>}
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
      {syncError.value !== undefined && (
        <li class="problem">
          {text.unsent}: {errorText(syncError.value)}
        </li>
      )}
    </ul>
  );
}
