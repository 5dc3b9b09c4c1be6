import type { ReactElement } from 'react';
import { CashierList } from '../cashiers/CashierList';
import { PersonList } from '../people/PersonList';
import { Tiles } from '../ui';

export default function PeopleSettings(): ReactElement {
  return (
    <Tiles tileWidth="22rem" isStretched sx={{ gap: 2, alignItems: 'start' }}>
      <CashierList />
      <PersonList />
    </Tiles>
  );
}
