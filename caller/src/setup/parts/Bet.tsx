import { DEFAULT_QUICK_BETS_BIRR } from '@bingo-hall/shared/menu';
import type { JSX } from 'preact';
import { menu } from '../../hall/menu';
import { t } from '../../i18n/text';
import { betBirr, typedBet } from '../../sale/standard-form';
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
      options={menu.value.quickBets ?? DEFAULT_QUICK_BETS_BIRR}
      value={betBirr.value}
      textOf={String}
      onChange={(bet) => (typedBet.value = String(bet))}
    />
  );
}
