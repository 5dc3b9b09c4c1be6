import type { ReserveOnWire } from '@bingo-hall/shared/contract';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { gamesLink } from '../games/links';
import { useTranslate, type Translate } from '../i18n';
import { actionsColumn, ColumnTable, type Column } from '../lists';
import { LinkButton, Note, Section } from '../ui';
import { gamesTabLink, type ManagedHall } from './links';

type Silence = ReserveOnWire['silences'][number];

const MINUTE_MS = 60_000;

function lengthText({ from, to }: Silence, t: Translate): string {
  const all = Math.max(1, Math.round((Date.parse(to) - Date.parse(from)) / MINUTE_MS));
  const parts = {
    days: Math.floor(all / (24 * 60)),
    hours: Math.floor(all / 60) % 24,
    minutes: all % 60,
  };
  const largest = (['days', 'hours'] as const).find((unit) => parts[unit] > 0) ?? 'minutes';
  return t(`reserves.lengths.${largest}`, parts);
}

const TIME_COLUMNS: Column<Silence>[] = [
  { label: 'reserves.from', type: 'instant', value: 'from' },
  { label: 'reserves.to', type: 'instant', value: 'to' },
  { label: 'reserves.length', value: lengthText },
];

function linkOf({ firstNumber, lastNumber }: Silence, hall: ManagedHall | undefined): string {
  if (firstNumber === null || lastNumber === null) return '';
  return hall
    ? gamesTabLink(hall, firstNumber, lastNumber)
    : gamesLink({ mark: 'offline', firstNumber, lastNumber });
}

interface SilencesProps {
  readonly silences: readonly Silence[];
  readonly hall?: ManagedHall;
}

/** Every night is a silence, so those with no games are folded away. */
export function Silences({ silences, hall }: SilencesProps): ReactElement {
  const t = useTranslate();
  const rows = silences
    .map((silence, id) => ({ ...silence, id }))
    .sort((one, other) => other.to.localeCompare(one.to));
  const outages = rows.filter(({ games }) => games > 0);
  const empty = rows.filter(({ games }) => games === 0);
  const columns: Column<Silence>[] = [
    ...TIME_COLUMNS,
    { label: 'common.games', type: 'number', value: 'games', isSummed: true },
    { label: 'games.commission', type: 'money', value: 'commission', isSummed: true },
    actionsColumn((outage) => <LinkButton label="reserves.seeGames" to={linkOf(outage, hall)} />),
  ];
  const emptyLabel = t('reserves.emptySilences', { count: empty.length });
  return (
    <Section title={t('reserves.outages')}>
      {outages.length > 0 ? (
        <ColumnTable label={t('reserves.outages')} rows={outages} columns={columns} />
      ) : (
        <Note>{t('reserves.noOutages')}</Note>
      )}
      {empty.length > 0 && (
        <Box
          component="details"
          sx={{ mt: 1, '& summary': { py: 1, cursor: 'pointer', typography: 'body2' } }}
        >
          <summary>{emptyLabel}</summary>
          <Note sx={{ mb: 1 }}>{t('reserves.emptySilencesHint')}</Note>
          <ColumnTable label={emptyLabel} rows={empty} columns={TIME_COLUMNS} isWide />
        </Box>
      )}
    </Section>
  );
}
