import type { ReactElement } from 'react';
import { AdminUI, Resource } from 'react-admin';
import { Office } from '../app/Office';
import { dataProvider } from './data/data-provider';
import { DESK, RESOURCES } from './desk';
import { NetworkLayout } from './NetworkLayout';
import { PANELS } from './panels';
import { Door } from './sign-in/Door';
import { startIdleLock } from './sign-in/idle-lock';

if (DESK.locksWhenIdle) startIdleLock();

export function App(): ReactElement {
  return (
    <Office dataProvider={dataProvider}>
      <Door>
        <AdminUI layout={NetworkLayout} loginPage={false} disableTelemetry>
          {PANELS.map(([name, { list, show }]) => (
            <Resource key={name} name={RESOURCES[name]} list={list} show={show} />
          ))}
        </AdminUI>
      </Door>
    </Office>
  );
}
