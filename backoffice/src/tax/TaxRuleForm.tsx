import { addisDay } from '@bingo-hall/shared/calendar';
import { fromBirr, rateToFraction, santim, toBirr, WHOLE } from '@bingo-hall/shared/money';
import { refusal } from '@bingo-hall/shared/refusals';
import { hasPercentSign, parseTypedPercent, taxOn, type TaxBase } from '@bingo-hall/shared/tax';
import { Alert } from '@mui/material';
import type { ReactElement } from 'react';
import { required } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { DayInput } from '../calendar';
import { AmountInput, amountOf, ChoiceInput, LineInput, SaveDialog, type Typed } from '../forms';
import { birrText, useCatalogue, useTranslate } from '../i18n';
import { useRefusalText } from '../ui';

interface Values {
  readonly base: TaxBase;
  readonly rate: Typed;
  readonly threshold: Typed;
  readonly from: string | null;
}

const ONE_PERCENT = WHOLE / 100;
/** The field refuses more, but the sample is drawn before that. */
const MAX_AMOUNT = 1_000_000_000;
/** The sample is the first multiple of this above the threshold. */
const SAMPLE_STEP = fromBirr(200);

/** Without its sign, `0.15` could be a percentage or a fraction. */
function isUnclear(typed: string, rate: number): boolean {
  return rate > 0 && rate < ONE_PERCENT && !hasPercentSign(typed);
}

function Sample(): ReactElement | null {
  const t = useTranslate();
  const values = useWatch() as Values;
  const typed = values.rate ?? '';
  const rate = parseTypedPercent(typed);
  if (!rate || rate > WHOLE || isUnclear(typed, rate)) return null;
  const threshold = fromBirr(Math.min(amountOf(values.threshold) ?? 0, MAX_AMOUNT));
  const amount = santim((Math.floor(threshold / SAMPLE_STEP) + 1) * SAMPLE_STEP);
  const tax = taxOn(amount, { rate, threshold });
  const text = (figure: number): string => birrText(toBirr(santim(figure)), t);
  return (
    <Alert severity="info" role="status" sx={{ mb: 1 }}>
      {t(`tax.samples.${values.base}`, {
        amount: text(amount),
        tax: text(tax),
        rest: text(amount - tax),
      })}
    </Alert>
  );
}

function RuleInputs(): ReactElement {
  const t = useTranslate();
  const { tax: texts } = useCatalogue();
  const refusalText = useRefusalText();
  const base = useWatch<Values, 'base'>({ name: 'base' });

  function checkRate(value: Typed): string | undefined {
    const typed = value?.trim() ?? '';
    const rate = parseTypedPercent(typed);
    if (rate === undefined && /^\d*\.\d{3}/.test(typed))
      return refusalText(refusal('taxRateTooFine'));
    if (rate === undefined || rate > WHOLE) return t('tax.rateOutOfRange');
    return isUnclear(typed, rate) ? t('tax.rateUnclear', { typed, asFraction: rate }) : undefined;
  }

  return (
    <>
      <ChoiceInput
        source="base"
        label="tax.base"
        choices={texts.bases}
        helperText={texts.baseHints[base]}
      />
      <LineInput
        source="rate"
        label="tax.rate"
        isRequired
        autoFocus
        validate={checkRate}
        maxLength={20}
      />
      <AmountInput source="threshold" label="tax.threshold" helperText="tax.thresholdHint" />
      <DayInput source="from" label={texts.from} validate={required()} />
      <Sample />
    </>
  );
}

export function TaxRuleForm(): ReactElement {
  return (
    <SaveDialog<Values>
      resource="tax-rules"
      defaultValues={{ base: 'prize', rate: '', threshold: '', from: addisDay(new Date()) }}
      transform={(values) => ({
        ...values,
        rate: rateToFraction(parseTypedPercent(values.rate ?? '') ?? NaN),
      })}
    >
      <RuleInputs />
    </SaveDialog>
  );
}
