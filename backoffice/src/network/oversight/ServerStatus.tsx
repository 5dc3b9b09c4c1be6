import type { AnswerOf, ClockWarning } from '@bingo-hall/shared/contract';
import type { Deployment } from '@bingo-hall/shared/sites';
import { Alert, Button, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useCalendarText } from '../../calendar/use-calendar';
import { useText } from '../../i18n/use-text';
import { useApiAction } from '../../providers/use-api';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { useGathered } from '../data/use-gathered';
import { SERVER_TEXT } from './server-text';

type Status = AnswerOf<'serverStatus'>;

const HOUR_MS = 3_600_000;
const MEGABYTE = 2 ** 20;

interface ClockAlertProps {
  readonly warning: ClockWarning;
  readonly deployments: readonly Deployment[];
}

function ClockAlert({ warning, deployments }: ClockAlertProps): ReactElement {
  const text = useText(SERVER_TEXT);
  const { instant } = useCalendarText();
  const confirmClock = useApiAction('confirmClock');
  const [isAsking, setAsking] = useState(false);
  return (
    <Alert severity="error">
      {text.wrongClock(instant(warning.serverTime), instant(warning.newestRecord))}{' '}
      <Button color="inherit" size="small" variant="outlined" onClick={() => setAsking(true)}>
        {text.clock.confirm}
      </Button>
      {isAsking && (
        <ConfirmDialog
          text={text.clock}
          onConfirm={() =>
            Promise.all(deployments.map((deployment) => confirmClock({ deployment })))
          }
          onClose={() => setAsking(false)}
        >
          {text.clockQuestion(instant(warning.serverTime))}
        </ConfirmDialog>
      )}
    </Alert>
  );
}

function BackupLine({ backup, serverTime }: Status): ReactElement | null {
  const text = useText(SERVER_TEXT);
  if (!backup) return null;
  const { lastGoodAt, failure, isOverdue } = backup;
  const age = lastGoodAt
    ? text.backupAge(Math.floor((Date.parse(serverTime) - Date.parse(lastGoodAt)) / HOUR_MS))
    : text.noBackup;
  if (failure !== null)
    return (
      <Alert severity="error" sx={{ overflowWrap: 'anywhere' }}>
        {age} {text.backupFailed(failure)}
      </Alert>
    );
  if (isOverdue) return <Alert severity="warning">{age}</Alert>;
  return (
    <Typography variant="body2" sx={{ color: 'text.secondary' }}>
      {age}
    </Typography>
  );
}

/** Each deployment has its own newest record, but they share a machine's backups and disks. */
export function ServerStatus(): ReactElement | null {
  const text = useText(SERVER_TEXT);
  const answers = useGathered('serverStatus', {}).data?.answers ?? [];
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
            {text.lowDisk[holds](Math.floor(freeBytes / MEGABYTE))}
          </Alert>
        ))}
      <BackupLine {...machine} />
    </>
  );
}
