import { BALL_COUNT } from '@bingo-hall/shared/cards';
import { isPatternName, PATTERN_NAMES } from '@bingo-hall/shared/patterns';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { AmountInput, ChoiceInput, FieldRow } from '../forms';
import { useCatalogue } from '../i18n';
import { useApiQuery } from '../providers';
import type { BonusValues } from '../rewards';

export function usePatternName(): (name: string) => string {
  const { patterns } = useCatalogue().words;
  return (name) => (isPatternName(name) ? patterns[name] : name);
}

/** Left empty, the bonus is paid however the game is won. */
export function WinInputs(): ReactElement {
  const texts = useCatalogue().bonus.bonuses;
  const nameOf = usePatternName();
  const chosen = useWatch<BonusValues, 'winPattern'>({ name: 'winPattern' });
  const own = useApiQuery('patterns', {}).data?.map(({ name }) => name) ?? [];
  // A bonus keeps its pattern, though the hall may have deleted it since.
  const names = [...PATTERN_NAMES.filter((name) => name !== 'any'), ...own, chosen ?? []].flat();
  return (
    <FieldRow>
      <AmountInput
        source="winWithinCalls"
        label={texts.winWithinCalls}
        helperText={texts.winWithinCallsHint}
        isWhole
        min={1}
        max={BALL_COUNT}
      />
      <ChoiceInput
        source="winPattern"
        label={texts.winPattern}
        helperText={texts.winPatternHint}
        choices={{
          ...Object.fromEntries(names.map((name) => [name, nameOf(name)])),
          '': texts.anyWin,
        }}
      />
    </FieldRow>
  );
}
