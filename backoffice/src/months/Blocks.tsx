import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { IS_HALL } from '../api';
import { linksBehind } from '../earnings/links';
import { SumTable } from '../earnings/SumTable';
import { useTranslate } from '../i18n';
import { ColumnTable } from '../lists';
import { Note, Section } from '../ui';
import type { Month } from './month';
import { isSum, type ListBlock, type Part, type SumBlock } from './statement';

/** Sums of any height fill the columns with no gap between them. */
const IN_COLUMNS = {
  columnWidth: '19rem',
  columnGap: 2,
  mb: -2,
  // A margin would be dropped at the foot of a column.
  '& > *': { pb: 2, breakInside: 'avoid' },
  '@media print': { columnWidth: '13rem', columnGap: 1, mb: -1, '& > *': { pb: 1 } },
};

function Sums({ sums, month }: { sums: readonly SumBlock[]; month: Month }): ReactElement {
  const t = useTranslate();
  const { startDate, endDate } = month;
  const links = IS_HALL ? linksBehind({ startDate, endDate }) : undefined;
  return (
    <Box sx={{ ...IN_COLUMNS, columnCount: sums.length <= 3 ? sums.length : 2 }}>
      {sums.map(({ title, layout, total }) => (
        <div key={title}>
          <Section title={t(title)}>
            <SumTable label={t(title)} layout={layout} figures={total} links={links} />
          </Section>
        </div>
      ))}
    </Box>
  );
}

function List({ title, note, columns, rows, total }: ListBlock): ReactElement {
  const t = useTranslate();
  return (
    <Section title={t(title)}>
      {note && <Note sx={{ mb: 1 }}>{t(note)}</Note>}
      <ColumnTable label={t(title)} {...{ columns, rows, total }} />
    </Section>
  );
}

/** Sums that follow one another stand side by side. A list has the whole width, and an empty one is left out. */
export function Blocks({ parts, month }: { parts: readonly Part[]; month: Month }): ReactElement {
  const groups: (SumBlock[] | ListBlock)[] = [];
  for (const block of parts.flatMap(({ blocks }) => blocks)) {
    const last = groups.at(-1);
    if (block.isOnlyInWorkbook) continue;
    if (!isSum(block)) {
      if (block.rows.length > 0) groups.push(block);
    } else if (Array.isArray(last)) last.push(block);
    else groups.push([block]);
  }
  return (
    <>
      {groups.map((group) =>
        Array.isArray(group) ? (
          <Sums key={group[0]?.title} sums={group} month={month} />
        ) : (
          <List key={group.title} {...group} />
        ),
      )}
    </>
  );
}
