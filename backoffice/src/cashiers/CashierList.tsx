import Edit from '@mui/icons-material/EditOutlined';
import { Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useGetList } from 'react-admin';
import { QuickButton } from '../forms';
import { useTranslate } from '../i18n';
import { useApi } from '../providers';
import { Fetched, NamedRows, NewButton, RowButton, Section, type NamedRow } from '../ui';
import { CashierForm, type Cashier } from './CashierForm';

export function CashierList(): ReactElement {
  const t = useTranslate();
  const api = useApi();
  const query = useGetList<Cashier>('cashiers');

  function rowOf(cashier: Cashier): NamedRow {
    const { id, _id, name, isActive, lockedUntil } = cashier;
    // Switching a cashier on also lifts a lock.
    const switchTo = (label: string, isOn: boolean): ReactElement => (
      <QuickButton
        key={label}
        label={label}
        failureText="cashiers.switchFailed"
        write={() => api.updateCashier({ params: { id: _id }, body: { isActive: isOn } })}
      />
    );
    const isLocked = isActive && lockedUntil !== null;
    return {
      id,
      name,
      note: isLocked ? t('cashiers.locked') : !isActive && t('cashiers.switchedOff'),
      buttons: (
        <>
          {isLocked && switchTo('cashiers.unlock', true)}
          {switchTo(isActive ? 'cashiers.switchOff' : 'cashiers.switchOn', !isActive)}
          <RowButton
            icon={Edit}
            label="common.edit"
            rowName={name}
            dialog={<CashierForm cashier={cashier} />}
          />
        </>
      ),
    };
  }

  return (
    <Section title={t('cashiers.title')}>
      <Typography variant="body2">{t('cashiers.intro')}</Typography>
      <Fetched query={query}>{(cashiers) => <NamedRows rows={cashiers.map(rowOf)} />}</Fetched>
      <NewButton label="cashiers.add" dialog={<CashierForm />} />
    </Section>
  );
}
