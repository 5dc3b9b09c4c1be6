import { useComputed } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { patternText, t } from '../i18n/text';
import { useFreshOwnPlay } from '../settings/refresh-own-play';
import { SETUP_PARTS } from '../setup/parts';
import { useSetup } from '../setup/setup';
import { multiplierPattern } from '../storage/preferences';
import { Dropdown } from '../ui/Choice';
import { theme, THEMES } from './layouts';
import {
  BET_CHOICES,
  betOn,
  chosenPattern,
  defaultBet,
  patternChoices,
  setBets,
} from './multiplier-form';

const betText = (bet: number): string => `${bet} ${t().birr}`;

function PatternDropdown(): JSX.Element {
  useFreshOwnPlay();
  return (
    <Dropdown
      class="pattern-picker"
      label={t().fields.patterns}
      placeholder={t().fields.noneSelected}
      options={patternChoices()}
      value={chosenPattern()}
      textOf={(name) => (name === 'any' ? t().multiplier.allCommon : patternText(name))}
      onChange={(name) => (multiplierPattern.value = name)}
    />
  );
}

function DefaultBet(): JSX.Element {
  return (
    <div class="field bet">
      <Dropdown
        label={t().multiplier.defaultBet}
        options={BET_CHOICES}
        value={defaultBet.value}
        textOf={betText}
        onChange={(bet) => (defaultBet.value = bet)}
      />
      <p class="label">{t().multiplier.defaultBetHint}</p>
    </div>
  );
}

/** Watches its own bet, so that a sale does not draw every list of bets again. */
function BetRow({ card }: { readonly card: number }): JSX.Element {
  const bet = useComputed(() => betOn(card));
  return (
    <li>
      <b>{t().card(card)}</b>
      <Dropdown
        label={t().multiplier.betOn(card)}
        isLabelHidden
        options={BET_CHOICES}
        value={bet.value}
        textOf={betText}
        onChange={(chosen) => setBets([card], chosen)}
      />
    </li>
  );
}

function BetList(): JSX.Element {
  const latestFirst = [...useSetup().selection.cards.value].reverse();
  return (
    <section class="bet-list" aria-label={t().multiplier.bets}>
      <h2>{t().multiplier.bets}</h2>
      {latestFirst.length === 0 && <p class="label">{t().setup.noCards}</p>}
      <ul>
        {latestFirst.map((card) => (
          <BetRow key={card} card={card} />
        ))}
      </ul>
    </section>
  );
}

function ThemeSwitch(): JSX.Element {
  return (
    <Dropdown
      class="layout-switch"
      label={t().layout}
      isLabelHidden
      options={THEMES}
      value={theme.value}
      textOf={(name) => t().setup.layoutNames[name]}
      onChange={(name) => (theme.value = name)}
    />
  );
}

export const MULTIPLIER_PARTS = {
  ...SETUP_PARTS,
  patternPicker: PatternDropdown,
  bet: DefaultBet,
  betList: BetList,
  layoutSwitch: ThemeSwitch,
} satisfies Record<string, ComponentType>;
