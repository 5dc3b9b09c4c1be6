import type { Deployment } from '@bingo-hall/shared/sites';
import Download from '@mui/icons-material/Download';
import { Button, CircularProgress } from '@mui/material';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { ExportButton, ListContext, useListContext } from 'react-admin';
import { IS_HALL, useObserved } from '../api';
import { refusedRangeCount, useTextIn } from '../calendar';
import { download } from '../exports/download';
import { totalsOf, type CellValue } from '../exports/sheet';
import { deploymentName, useTranslate } from '../i18n';
import { countText } from '../numbers';
import { useApi, useHallName, type Filter } from '../providers';
import { Note, Row, useIsPhone, useLeaveWarning, useToasts } from '../ui';
import type { Column } from './columns';
import { useDays } from './list-state';
import { periodName } from './period-name';
import { sheetColumns } from './sheet-columns';

const FORMATS = {
  csv: { name: 'CSV', writer: () => import('../exports/csv') },
  xlsx: { name: 'Excel', writer: () => import('../exports/xlsx') },
};

interface ExportButtonsProps<Item> {
  readonly columns: readonly Column<Item>[];
  /** Begins the file's name, which ends with the period. */
  readonly name: string;
}

/** Exports every row that matches the list's filter, not only those on screen. */
export function ExportButtons<Item>({ columns, name }: ExportButtonsProps<Item>): ReactElement {
  const t = useTranslate();
  const hallName = useHallName();
  const api = useApi();
  const toasts = useToasts();
  const list = useListContext();
  const period = periodName(useDays(), useTextIn('ethiopian').month);
  const isPhone = useIsPhone();
  const isRangeRefused = useObserved(refusedRangeCount) > 0;
  const [progress, setProgress] = useState<{ done: string; total: string }>();
  const running = useRef<AbortController>(undefined);
  const missing = useRef<readonly Deployment[]>([]);
  useEffect(() => () => running.current?.abort(), []);
  useLeaveWarning(progress !== undefined && t('exports.leavingStops'));
  const headings = sheetColumns(columns, t);

  /** Stands in for react-admin's own fetch, which stops at 1,000 rows. It gives nothing after a failure or a cancel. */
  async function getData(): Promise<CellValue[][]> {
    const { signal } = (running.current = new AbortController());
    const rows: CellValue[][] = [];
    function onRows(items: unknown[], total: number): void {
      for (const item of items) rows.push(headings.map(({ value }) => value(item as Item)));
      setProgress({ done: countText(rows.length), total: countText(total) });
    }
    onRows([], 0);
    try {
      const filter = { ...(list.filterValues as Filter), ...list.filter };
      missing.current = await api.walk(list.resource, { filter, sort: list.sort, signal, onRows });
      return signal.aborted ? [] : rows;
    } catch (error) {
      toasts.failed(t('exports.failed'), error);
      return [];
    }
  }

  async function saveAs(format: keyof typeof FORMATS, rows: CellValue[][]): Promise<void> {
    if (rows.length === 0) return;
    const { toFile } = await FORMATS[format].writer();
    const sheet = { columns: headings, rows };
    const gaps = missing.current.map((each) =>
      t('exports.partial', { deployment: deploymentName(each, t) }),
    );
    const fileName = [IS_HALL && hallName, name, period, ...gaps].filter(Boolean).join(' ');
    download(
      await toFile({ ...sheet, totals: totalsOf(sheet, t('common.total')) }),
      `${fileName}.${format}`,
    );
    if (gaps.length > 0) toasts.warn(`${t('exports.incomplete')} ${gaps.join(' ')}`);
  }

  if (progress) {
    return (
      <Row>
        <CircularProgress size={18} aria-hidden />
        <Note role="status">{t('exports.progress', progress)}</Note>
        <Button size="small" onClick={() => running.current?.abort()}>
          {t('common.cancel')}
        </Button>
      </Row>
    );
  }
  return (
    <Row sx={{ rowGap: 0, displayPrint: 'none' }}>
      {isRangeRefused && <Note sx={{ color: 'warning.main' }}>{t('exports.correctDates')}</Note>}
      <ListContext value={{ ...list, getData }}>
        {(['csv', 'xlsx'] as const).map((format) => (
          <ExportButton
            key={format}
            label={`exports.${format}`}
            aria-label={t(`exports.${format}`)}
            // On a phone the button is only its icon, and the two would look alike.
            icon={
              <>
                <Download fontSize="small" />
                {isPhone && FORMATS[format].name}
              </>
            }
            sx={{ fontSize: '0.8125rem', py: 0.5, borderRadius: 1 }}
            disabled={!list.total || isRangeRefused}
            exporter={(rows: CellValue[][]) =>
              saveAs(format, rows)
                .catch((error: unknown) => toasts.failed(t('exports.failed'), error))
                .finally(() => setProgress(undefined))
            }
          />
        ))}
      </ListContext>
    </Row>
  );
}
