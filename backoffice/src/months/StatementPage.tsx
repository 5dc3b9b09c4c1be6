import { addisDay } from '@bingo-hall/shared/calendar';
import type { Deployment } from '@bingo-hall/shared/sites';
import { Alert, GlobalStyles, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { otherCalendar, useTextIn } from '../calendar';
import { useCatalogue, useTranslate } from '../i18n';
import { moneyText } from '../numbers';
import { Fetched, Note, Page, PartialNotice, PrintButton, Rows, Signatures } from '../ui';
import { Blocks } from './Blocks';
import { differenceIn } from './common-blocks';
import { MonthPicker, useMonth } from './MonthPicker';
import type { Statement } from './statement';
import { StatementExports } from './StatementExports';

const A4 = <GlobalStyles styles={{ '@page': { size: 'A4', margin: '12mm' } }} />;

const SHEET = {
  maxWidth: 1100,
  '@media print': {
    gap: 1,
    '& section': { px: 1.5, py: 1, boxShadow: 'none' },
    '& h2': { mb: 0.25, fontSize: '10.5pt' },
    '&&&& :is(th, td)': { py: '1.5px', fontSize: '8.5pt' },
    '& :is(p, .MuiAlert-root)': { py: 0, fontSize: '8.5pt' },
    '& a': { textDecoration: 'none' },
  },
};

export interface ShownStatement {
  readonly statement: Statement;
  /** Whose it is. */
  readonly name: string;
  readonly missing: readonly Deployment[];
  readonly notices: ReactNode;
}

function Reconciled({ checks }: Pick<Statement, 'checks'>): ReactElement {
  const t = useTranslate();
  const failed = checks.filter((check) => differenceIn(check) !== 0);
  if (failed.length === 0)
    return (
      <Alert severity="success" role="status">
        {t('statement.reconciles')}
      </Alert>
    );
  return (
    <Alert severity="error">
      {t('statement.differs')}
      {failed.map((check) => (
        <div key={check.source + check.name}>
          {check.source} · {t(`statement.checks.${check.name}`)}: {moneyText(differenceIn(check))}
        </div>
      ))}
    </Alert>
  );
}

interface StatementPageProps {
  readonly query: { data: ShownStatement | undefined; error: unknown; refetch: () => unknown };
  /** The way out of a page that has no menu. */
  readonly back?: ReactNode;
}

export function StatementPage({ query, back }: StatementPageProps): ReactElement {
  const t = useTranslate();
  const { signatures } = useCatalogue().statement;
  const [month] = useMonth();
  const text = useTextIn(month.calendar);
  const other = useTextIn(otherCalendar(month.calendar));
  const daysIn = ({ day }: typeof text): string =>
    `${day(month.startDate)} – ${day(month.endDate)}`;
  const days = `${daysIn(text)} (${daysIn(other)})`;
  const subjectOf = (name: string): string => `${name} ${text.month(month.startDate)}`;
  const shown = query.error ? undefined : query.data;
  const actions = (
    <>
      {back}
      {shown && <PrintButton />}
      {shown && <StatementExports {...shown} subject={subjectOf(shown.name)} days={days} />}
    </>
  );
  return (
    <Page title={t('menu.hall.month')} actions={actions}>
      {A4}
      <MonthPicker />
      <Fetched query={query}>
        {({ statement, name, missing, notices }) => (
          <Rows sx={SHEET}>
            <div>
              <Typography variant="h2" sx={{ overflowWrap: 'anywhere' }}>
                {name} · {text.month(month.startDate)}
              </Typography>
              <Note>
                {days} · {t('common.inBirr')}
                {month.endDate >= addisDay(new Date()) && ` · ${t('statement.notOver')}`}
              </Note>
            </div>
            <PartialNotice missing={missing} />
            <Reconciled checks={statement.checks} />
            {notices}
            <Blocks parts={statement.parts} month={month} />
            <Signatures names={signatures} />
          </Rows>
        )}
      </Fetched>
    </Page>
  );
}
