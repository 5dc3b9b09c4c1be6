import type { AnswerOf, ClockWarning } from '@bingo-hall/shared/contract';
import type { Deployment } from '@bingo-hall/shared/sites';
import { Alert } from '@mui/material';
import type { ReactElement } from 'react';
import { useCalendarText } from '../calendar';
import { FormDialog, writeTo } from '../forms';
import { useTranslate, type Translate } from '../i18n';
import { useApi, useEachDeployment } from '../providers';
import { DialogButton, Note } from '../ui';

const HOUR_MS = 3_600_000;
const BYTES_A_MEGABYTE = 2 ** 20;

function ClockAlert(props: { warning: ClockWarning; deployments: Deployment[] }): ReactElement {
  const { warning, deployments } = props;
  const t = useTranslate();
  const api = useApi();
  const { instant } = useCalendarText();

  const now = instant(warning.serverTime);
  const confirm = (_: unknown, key: string): Promise<void> =>
    writeTo(deployments, key, (deployment) => api.confirmClock({ deployment, key }));
  const dialog = <FormDialog name="confirmClock" args={{ now }} onSubmit={confirm} />;
  return (
    <Alert severity="error">
      {t('server.wrongClock', { now, newest: instant(warning.newestRecord) })}{' '}
      <DialogButton
        color="inherit"
        size="small"
        label="forms.confirmClock.submit"
        dialog={dialog}
      />
    </Alert>
  );
}

function ageText(hours: number, t: Translate): string {
  if (hours < 1) return t(hours < 0 ? 'server.backupAge.future' : 'server.backupAge.new');
  const [unit, count] = hours < 48 ? (['hours', hours] as const) : (['days', hours / 24] as const);
  return t(`server.backupAge.${unit}`, { count: Math.floor(count) });
}

function BackupLine({ backup, serverTime }: AnswerOf<'serverStatus'>): ReactElement | null {
  const t = useTranslate();
  if (!backup) return null;
  const { lastGoodAt, failure, isOverdue } = backup;
  const age = lastGoodAt
    ? ageText((Date.parse(serverTime) - Date.parse(lastGoodAt)) / HOUR_MS, t)
    : t('server.noBackup');
  if (failure !== null)
    return (
      <Alert severity="error">
        {age} {t('server.backupFailed', { reason: failure })}
      </Alert>
    );
  return isOverdue ? <Alert severity="warning">{age}</Alert> : <Note>{age}</Note>;
}

/** Each deployment has its own newest record, but they share a machine's backups and disks. */
export function ServerStatus(): ReactElement | null {
  const t = useTranslate();
  const answers = useEachDeployment('serverStatus', {}).data?.answers ?? [];
  const machine = answers[0]?.answer;
  const misdated = answers.filter(({ answer }) => answer.clockWarning);
  const warning = misdated[0]?.answer.clockWarning;
  if (!machine) return null;
  return (
    <>
      {warning && (
        <ClockAlert warning={warning} deployments={misdated.map(({ deployment }) => deployment)} />
      )}
      {machine.disks
        .filter(({ isLow }) => isLow)
        .map(({ holds, freeBytes }) => (
          <Alert key={holds} severity="warning">
            {t(`server.lowDisk.${holds}`, { free: Math.floor(freeBytes / BYTES_A_MEGABYTE) })}
          </Alert>
        ))}
      <BackupLine {...machine} />
    </>
  );
}
