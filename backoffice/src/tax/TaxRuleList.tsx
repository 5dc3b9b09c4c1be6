import { addisDay } from '@bingo-hall/shared/calendar';
import type { TaxRuleOnWire } from '@bingo-hall/shared/contract';
import { Box, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useGetList } from 'react-admin';
import type { Located } from '../api';
import { useCalendarText } from '../calendar';
import { DeleteButton } from '../forms';
import { useTranslate, type Catalogue } from '../i18n';
import { Fetched, NamedRows, NewButton, Note, Section, type NamedRow } from '../ui';
import { levyText } from './levy-text';
import { TaxRuleForm } from './TaxRuleForm';

type TaxRule = Located<TaxRuleOnWire>;

function stateOf({ isInForce, from }: TaxRule): keyof Catalogue['tax']['states'] {
  if (isInForce) return 'inForce';
  return from > addisDay(new Date()) ? 'coming' : 'replaced';
}

export default function TaxRuleList(): ReactElement {
  const t = useTranslate();
  const { day } = useCalendarText();
  const query = useGetList<TaxRule>('tax-rules');

  function rowOf(rule: TaxRule): NamedRow {
    const name = `${t(`tax.bases.${rule.base}`)}: ${levyText(rule, t)}`;
    const since = t('tax.since', { day: day(rule.from) });
    return {
      id: rule.id,
      name,
      note: `${t(`tax.states.${stateOf(rule)}`)} · ${since}`,
      buttons: !rule.isUsed && (
        <DeleteButton resource="tax-rules" record={{ ...rule, name: `${name}, ${since}` }} />
      ),
    };
  }

  return (
    <Box sx={{ maxWidth: 720 }}>
      <Section title={t('tax.title')}>
        <Typography variant="body2">{t('tax.intro')}</Typography>
        <Fetched query={query}>
          {(rules) =>
            rules.length > 0 ? (
              <NamedRows rows={rules.map(rowOf)} />
            ) : (
              <Note sx={{ my: 1.5 }}>{t('tax.none')}</Note>
            )
          }
        </Fetched>
        <NewButton label="tax.add" dialog={<TaxRuleForm />} />
      </Section>
    </Box>
  );
}
