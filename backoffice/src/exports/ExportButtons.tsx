import DownloadIcon from '@mui/icons-material/Download';
import { Box, Button, CircularProgress, Typography } from '@mui/material';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useNotify, type SortPayload } from 'react-admin';
import { useIsRangeRefused } from '../calendar/refused-range';
import { useTextIn } from '../calendar/use-calendar';
import { COMMON } from '../i18n/common';
import { useErrorText } from '../i18n/use-error-text';
import { useText } from '../i18n/use-text';
import type { Filter } from '../providers/data-provider';
import { useHallData } from '../providers/use-api';
import type { Column } from '../ui/columns';
import { countText } from '../ui/format';
import { useLeaveWarning } from '../ui/LeaveGuard';
import { download } from './download';
import { periodName } from './period-name';
import { sheetColumns, totalsOf, type CellValue } from './sheet';
import { TEXT } from './text';

const WRITERS = { csv: () => import('./csv'), xlsx: () => import('./xlsx') };
type Format = keyof typeof WRITERS;

interface ExportButtonsProps<Row> {
  readonly resource: string;
  readonly filter: Filter;
  readonly sort: SortPayload;
  readonly columns: readonly Column<Row>[];
  /** Begins the file's name, which ends with the period. */
  readonly label: string;
  readonly disabled: boolean;
}

/** Exports every row that matches the filter, not only those on screen. */
export function ExportButtons<Row>({
  resource,
  filter,
  sort,
  columns,
  label,
  disabled,
}: ExportButtonsProps<Row>): ReactElement {
  const [text, common] = [useText(TEXT), useText(COMMON)];
  const [data, notify, errorText] = [useHallData(), useNotify(), useErrorText()];
  const ethiopian = useTextIn('ethiopian');
  const [progress, setProgress] = useState<{ done: number; total: number }>();
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);
  const isRangeRefused = useIsRangeRefused();
  useLeaveWarning(progress !== undefined && text.leavingStops);

  async function exportAs(format: Format): Promise<void> {
    const { signal } = (running.current = new AbortController());
    const sheet = { columns: sheetColumns(columns, text), rows: [] as CellValue[][] };
    setProgress({ done: 0, total: 0 });
    try {
      const { toFile } = await WRITERS[format]();
      const missing = await data.walk(resource, {
        ...{ filter, sort, signal },
        onRows(rows, total) {
          for (const row of rows)
            sheet.rows.push(sheet.columns.map(({ value }) => value(row as Row)));
          setProgress({ done: sheet.rows.length, total });
        },
      });
      if (signal.aborted) return;
      const gaps = (missing ?? []).map((deployment) => text.partial(common.deployment(deployment)));
      const name = [label, periodName(filter, ethiopian.month), ...gaps].join(' ');
      const totals = totalsOf(sheet, common.total);
      download(await toFile({ ...sheet, totals }), `${name}.${format}`);
      if (gaps.length > 0) notify(`${text.incomplete} ${gaps.join(' ')}`, { type: 'warning' });
    } catch (error) {
      notify(`${text.failed}: ${errorText(error)}`, { type: 'error' });
    } finally {
      setProgress(undefined);
    }
  }

  return (
    <Box
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'center',
        columnGap: 1,
        displayPrint: 'none',
      }}
    >
      {isRangeRefused && !progress && (
        <Typography variant="body2" sx={{ color: 'warning.main' }}>
          {text.correctDates}
        </Typography>
      )}
      {progress ? (
        <>
          <CircularProgress size={18} aria-hidden />
          <Typography role="status" variant="body2">
            {text.progress(countText(progress.done), countText(progress.total))}
          </Typography>
          <Button size="small" onClick={() => running.current?.abort()}>
            {common.cancel}
          </Button>
        </>
      ) : (
        (['csv', 'xlsx'] as const).map((format) => (
          <Button
            key={format}
            size="small"
            startIcon={<DownloadIcon />}
            disabled={disabled || isRangeRefused}
            onClick={() => void exportAs(format)}
          >
            {text[format]}
          </Button>
        ))
      )}
    </Box>
  );
}
