import type { ReserveOnWire } from '@bingo-hall/shared/contract';
import { Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { RadioButtonGroupInput, required } from 'react-admin';
import { FormDialog, ProofInput } from '../forms';
import { birrText, fullName, useTranslate } from '../i18n';
import { useApi } from '../providers';
import type { ManagedHall } from './links';

const OUTCOMES = ['refund', 'forfeit'] as const;

interface SettleDialogProps {
  readonly reserve: ReserveOnWire;
  readonly hall: ManagedHall;
}

/** Neither outcome is chosen beforehand, since neither can be undone. */
export function SettleDialog({ reserve, hall }: SettleDialogProps): ReactElement {
  const t = useTranslate();
  const api = useApi();
  const amount = birrText(reserve.remaining, t);
  const choices = OUTCOMES.map((id) => ({ id, name: t(`reserves.outcomes.${id}`, { amount }) }));
  return (
    <FormDialog<{ outcome: (typeof OUTCOMES)[number]; password: string }>
      name="settleReserve"
      subject={fullName(hall, t)}
      maxWidth="sm"
      onSubmit={(body, key) =>
        api.settleReserve({ deployment: hall.deployment, params: { id: reserve.id }, body, key })
      }
    >
      <RadioButtonGroupInput
        source="outcome"
        label="reserves.outcome"
        choices={choices}
        validate={required()}
        row={false}
        sx={{ '& .MuiFormControlLabel-root': { py: 0.5 } }}
      />
      <Typography gutterBottom>{t('reserves.lateGames')}</Typography>
      <ProofInput />
    </FormDialog>
  );
}
