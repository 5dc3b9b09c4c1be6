import type { ReactElement } from 'react';
import { AccountList } from './AccountList';

export default function ResellerList(): ReactElement {
  return <AccountList role="reseller" />;
}
