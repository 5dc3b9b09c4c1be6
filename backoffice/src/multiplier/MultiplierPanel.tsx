import { PATHS } from '@bingo-hall/shared/sites';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useText } from '../i18n/use-text';
import { MultiplierDays, MultiplierFigures, MultiplierPage } from './parts';
import { TEXT } from './text';

export default function MultiplierPanel(): ReactElement {
  const text = useText(TEXT);
  return (
    <MultiplierPage
      title={text.title}
      actions={
        <Button component={Link} to={`${PATHS.backoffice.multiplierStats}?tab=profit-summary`}>
          {text.periods.weeks} · {text.periods.months}
        </Button>
      }
      summary={(range) => (
        <>
          <MultiplierFigures range={range} names={['totalProfit']} />
          <MultiplierDays range={range} label={text.profitSummary} />
        </>
      )}
    />
  );
}
