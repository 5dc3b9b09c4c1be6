import { MAX_BET_BIRR, MIN_BET_BIRR } from '@bingo-hall/shared/games';
import { MAX_CALL_SPEED_MS, MAX_CALL_SPEEDS } from '@bingo-hall/shared/menu';
import { MAX_QUICK_BETS, MIN_CALL_SPEED_MS } from '@bingo-hall/shared/menu';
import type { ReactElement } from 'react';
import type { Validator } from 'react-admin';
import { ActionForm, LineInput, type Typed } from '../forms';
import { useTranslate } from '../i18n';
import { useApi, useApiQuery } from '../providers';
import { FetchedForForm } from '../ui';
import { parseTypedNumbers } from './typed-numbers';

/** Speeds are typed in seconds. */
const LISTS = {
  quickBets: { min: MIN_BET_BIRR, max: MAX_BET_BIRR, most: MAX_QUICK_BETS, scale: 1 },
  callSpeeds: {
    min: MIN_CALL_SPEED_MS,
    max: MAX_CALL_SPEED_MS,
    most: MAX_CALL_SPEEDS,
    scale: 1000,
  },
};
type ListName = keyof typeof LISTS;

const textOf = (name: ListName, values: readonly number[]): string =>
  values.map((value) => value / LISTS[name].scale).join(', ');

/** Null asks for the usual ones. */
function valuesOf(name: ListName, typed: Typed): number[] | null {
  const read = parseTypedNumbers(typed ?? '');
  const numbers = 'numbers' in read ? read.numbers : [];
  return numbers.length > 0 ? numbers.map((each) => Math.round(each * LISTS[name].scale)) : null;
}

function ListInput({ name }: { readonly name: ListName }): ReactElement {
  const t = useTranslate();
  const { most, scale } = LISTS[name];
  const range = { min: LISTS[name].min / scale, max: LISTS[name].max / scale };
  const check: Validator = (typed: Typed) => {
    const read = parseTypedNumbers(typed ?? '');
    if ('unread' in read) return t('menuForm.unread', { text: read.unread });
    if (read.numbers.length > most) return t('menuForm.tooMany', { most });
    const wrong = read.numbers.find(
      (each) => each < range.min || each > range.max || (scale === 1 && !Number.isInteger(each)),
    );
    return wrong === undefined ? undefined : t(`menuForm.${name}.wrong`, { wrong, ...range });
  };
  return (
    <LineInput
      source={name}
      label={t(`menuForm.${name}.label`)}
      helperText={t('menuForm.hint', { most })}
      validate={check}
    />
  );
}

/** The bets and speeds that the cashier chooses with one press. */
export function MenuForm(): ReactElement {
  const api = useApi();
  const query = useApiQuery('menu', {});
  return (
    <FetchedForForm query={query}>
      {(menu) => (
        <ActionForm<Record<ListName, Typed>>
          name="menu"
          defaultValues={{
            quickBets: textOf('quickBets', menu.quickBets),
            callSpeeds: textOf('callSpeeds', menu.callSpeeds),
          }}
          onSubmit={({ quickBets, callSpeeds }, key) => {
            const body = {
              quickBets: valuesOf('quickBets', quickBets),
              callSpeeds: valuesOf('callSpeeds', callSpeeds),
            };
            return api.updateMenu({ body, key });
          }}
        >
          <ListInput name="quickBets" />
          <ListInput name="callSpeeds" />
        </ActionForm>
      )}
    </FetchedForForm>
  );
}
