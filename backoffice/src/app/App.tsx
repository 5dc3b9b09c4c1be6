import { lazy, type ReactElement } from 'react';
import { AdminUI, Resource } from 'react-admin';
import { useText } from '../i18n/use-text';
import { authProvider } from '../providers/auth-provider';
import { dataProvider } from '../providers/data-provider';
import { RESOURCES } from '../providers/sources';
import { HallLayout } from './HallLayout';
import { Office } from './Office';
import { PANELS, type Panel } from './panels';
import { TEXT, type PanelName } from './text';

const Gate = lazy(async () => ({ default: (await import('../gates/Gate')).Gate }));
const MultiplierStats = lazy(() => import('../multiplier/MultiplierStats'));

function PanelPage({ name, panel }: { name: PanelName; panel: Panel }): ReactElement {
  const { menu } = useText(TEXT);
  const { list: List, gate } = panel;
  if (!gate) return <List />;
  return (
    <Gate key={gate} feature={gate} title={menu[name]}>
      <List />
    </Gate>
  );
}

export function App(): ReactElement {
  return (
    <Office dataProvider={dataProvider} authProvider={authProvider}>
      <AdminUI layout={HallLayout} loginPage={false} requireAuth disableTelemetry>
        {(Object.entries(PANELS) as [PanelName, Panel][]).map(([name, panel]) => (
          <Resource
            key={name}
            name={RESOURCES[name]}
            list={<PanelPage name={name} panel={panel} />}
            show={panel.show}
          />
        ))}
        <Resource name={RESOURCES.multiplierStats} list={MultiplierStats} />
      </AdminUI>
    </Office>
  );
}
