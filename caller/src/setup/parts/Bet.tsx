import type { JSX } from 'preact';
import { t } from '../../i18n/text';
import { BET_SUGGESTIONS_BIRR, betBirr, typedBet } from '../../sale/standard-form';
import { ButtonRow } from '../../ui/Choice';
import { focusCardBox } from '../../ui/focus';

export function BetBox(): JSX.Element {
  return (
    <label class="field bet">
      <span class="label">{t().fields.bet}</span>
      <input
        inputMode="numeric"
        autocomplete="off"
        maxLength={20}
        placeholder={t().birr}
        value={typedBet.value}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => (typedBet.value = event.currentTarget.value)}
        onKeyDown={(event) => event.key === 'Enter' && focusCardBox()}
      />
    </label>
  );
}

export function BetSuggestions(): JSX.Element {
  return (
    <ButtonRow
      class="bet-suggestions"
      label={t().fields.usualBets}
      isLabelHidden
      options={BET_SUGGESTIONS_BIRR}
      value={BET_SUGGESTIONS_BIRR.find((bet) => bet === betBirr.value)}
      textOf={String}
      onChange={(bet) => (typedBet.value = String(bet))}
    />
  );
}
