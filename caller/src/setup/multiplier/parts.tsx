import type { ComponentType, JSX } from 'preact';
import { patternText, t } from '../../i18n/text';
import {
  BET_CHOICES_BIRR,
  chosenPattern,
  defaultBetBirr,
  patternChoices,
} from '../../sale/multiplier-form';
import { multiplierPattern } from '../../storage/preferences';
import { Dropdown } from '../../ui/Choice';
import { SETUP_PARTS } from '../parts';
import { BetList, betText } from './BetList';
import { theme, THEMES } from './layouts';

function PatternDropdown(): JSX.Element {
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
        options={BET_CHOICES_BIRR}
        value={defaultBetBirr.value}
        textOf={betText}
        onChange={(betBirr) => (defaultBetBirr.value = betBirr)}
      />
      <p class="label">{t().multiplier.defaultBetHint}</p>
    </div>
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
