import type { ShiftOnWire } from '@bingo-hall/shared/contract';
import { Alert } from '@mui/material';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { OwnersDialog } from '../auth';
import { InstantText } from '../calendar';
import { AmountInput, FormDialog, type Typed } from '../forms';
import { birrText, useTranslate } from '../i18n';
import { countText, ifKnown, moneyText } from '../numbers';
import { canUse, useApi, usualDeployment } from '../providers';
import { DialogButton, Facts, recordLink, Rows, Section } from '../ui';
import { Movements } from './Movements';
import { UnsettledGames, type Unsettled } from './UnsettledGames';

interface ShiftProps {
  readonly shift: ShiftOnWire;
}

export function OtherOpening({ shift }: ShiftProps): ReactElement | null {
  const t = useTranslate();
  if (!shift.isOtherOpening) return null;
  const amounts = {
    opening: birrText(shift.openingCash, t),
    count: birrText(shift.dueOpening ?? 0, t),
  };
  return <Alert severity="warning">{t('shifts.otherOpening', amounts)}</Alert>;
}

function CloseDialog({ shift: { id, number } }: ShiftProps): ReactElement {
  const api = useApi();
  const navigate = useNavigate();
  async function close({ countedCash }: { countedCash: Typed }, key: string): Promise<void> {
    await api.closeOpenShift({ params: { id }, body: { countedCash }, key });
    void navigate(recordLink('shifts', usualDeployment(), id));
  }
  return (
    <FormDialog name="closeAbandoned" args={{ number }} onSubmit={close}>
      <AmountInput
        source="countedCash"
        label="shifts.amounts.countedCash"
        helperText="shifts.countHint"
      />
    </FormDialog>
  );
}

export function OpenShift({ shift, unsettledGames }: ShiftProps & Unsettled): ReactElement {
  const t = useTranslate();
  const close = (
    <OwnersDialog>
      <CloseDialog shift={shift} />
    </OwnersDialog>
  );
  return (
    <Section title={t('shifts.open', { number: shift.number })}>
      <UnsettledGames unsettledGames={unsettledGames} />
      <Rows sx={{ gap: 1.5, maxWidth: 760 }}>
        <OtherOpening shift={shift} />
        <Facts
          facts={{
            'shifts.cashier': shift.openedBy,
            'shifts.since': <InstantText instant={shift.openedAt} />,
            'common.games': countText(shift.games),
            'shifts.amounts.openingCash': moneyText(shift.openingCash),
            'shifts.amounts.expectedCash': ifKnown(shift.expectedCash, moneyText),
          }}
        />
        {shift.movements.length > 0 && <Movements movements={shift.movements} />}
        {canUse('closeOpenShift') && (
          <DialogButton
            label="shifts.closeAbandoned"
            dialog={close}
            disabled={unsettledGames.length > 0}
            sx={{ justifySelf: 'start' }}
          />
        )}
      </Rows>
    </Section>
  );
}
