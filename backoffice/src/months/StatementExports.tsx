import type { Deployment } from '@bingo-hall/shared/sites';
import Download from '@mui/icons-material/Download';
import { Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { download } from '../exports/download';
import { deploymentName, useTranslate, type Key } from '../i18n';
import { useToasts } from '../ui';
import { journalSheet, workbookSheets } from './sheets';
import type { Statement } from './statement';

interface FileButtonProps {
  readonly label: Key;
  readonly fileName: string;
  readonly write: () => Promise<Blob>;
}

function SaveButton({ label, fileName, write }: FileButtonProps): ReactElement {
  const t = useTranslate();
  const toasts = useToasts();
  const { mutate, isPending } = useMutation({
    mutationFn: async () => download(await write(), fileName),
    onError: (error) => toasts.failed(t('exports.failed'), error),
  });
  return (
    <Button
      variant="outlined"
      startIcon={<Download />}
      loading={isPending}
      onClick={() => mutate()}
    >
      {t(label)}
    </Button>
  );
}

interface StatementExportsProps {
  readonly statement: Statement;
  /** Whose statement it is, and of which month. */
  readonly subject: string;
  readonly days: string;
  readonly missing: readonly Deployment[];
}

/** Both files are made from the very answer that is on screen. */
export function StatementExports(props: StatementExportsProps): ReactElement {
  const { statement, subject, days, missing } = props;
  const t = useTranslate();
  const gaps = [
    ...missing.map((each) => t('exports.partial', { deployment: deploymentName(each, t) })),
    ...(statement.hasUnknown ? [t('statement.pricesMissing')] : []),
  ];
  const nameOf = (what: Key): string => [subject, t(what), ...gaps].join(' ');
  const heading = [nameOf('statement.file'), `${days} · ${t('common.inBirr')}`];
  return (
    <>
      <SaveButton
        label="exports.xlsx"
        fileName={`${nameOf('statement.file')}.xlsx`}
        write={async () =>
          (await import('../exports/workbook')).toFile(heading, workbookSheets(statement, t))
        }
      />
      <SaveButton
        label="statement.journal.export"
        fileName={`${nameOf('statement.journal.file')}.csv`}
        write={async () => (await import('../exports/csv')).toFile(journalSheet(statement, t))}
      />
    </>
  );
}
