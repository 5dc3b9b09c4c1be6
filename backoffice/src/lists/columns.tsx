import type { Deployment } from '@bingo-hall/shared/sites';
import { Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import type { Located } from '../api';
import type { CellValue } from '../exports/sheet';
import { deploymentName, type Key, type TextArgs, type Translate } from '../i18n';
import { Note, recordLink, Row } from '../ui';

/** One description of a column serves the table and both exports. */
export interface Column<Item> {
  readonly label: Key;
  readonly labelArgs?: TextArgs;
  /** Text, unless it is given. A `profit` is money that shows green from zero up, and red below. */
  readonly type?: 'money' | 'profit' | 'number' | 'day' | 'instant';
  /** The name of a field, or how to work the value out. */
  readonly value?: (keyof Item & string) | ((item: Item, t: Translate) => CellValue | undefined);
  /** Replaces the plain value on screen. */
  readonly render?: (item: Item, t: Translate) => ReactNode;
  readonly link?: (item: Item) => string;
  readonly only?: 'screen' | 'export';
  /** The screen leaves it out while no row has a value for it. */
  readonly isOptional?: boolean;
  /** The field to sort by when the heading is pressed. */
  readonly sortBy?: string;
  /** The table and the workbook give its total. That of a balance or a rate would mean nothing. */
  readonly isSummed?: boolean;
}

type Typing = Pick<Column<never>, 'type'>;

export const isMoney = ({ type }: Typing): boolean => type === 'money' || type === 'profit';
export const isNumeric = (column: Typing): boolean => isMoney(column) || column.type === 'number';

export function cellValue<Item>({ value }: Column<Item>, item: Item, t: Translate): CellValue {
  const found = typeof value === 'function' ? value(item, t) : value && item[value];
  return (found ?? null) as CellValue;
}

export function onlyInExport<Item>(column: Column<Item>): Column<Item> {
  return { ...column, only: 'export' };
}

export const DEPLOYMENT_COLUMN: Column<{ deployment: Deployment }> = {
  label: 'network.deployment',
  value: ({ deployment }, t) => deploymentName(deployment, t),
};

/** When a row was made, which is what the servers sort such a list by. */
export function dateColumn<Item>(value: keyof Item & string): Column<Item> {
  return { label: 'common.date', type: 'instant', value, sortBy: 'id' };
}

/** A name that leads to the account's page. */
export function accountColumn<Item extends Located<unknown>>(
  accountOf: (item: Item) => { _id: string; username: string },
  label: Key = 'network.hall',
): Column<Item> {
  return {
    label,
    value: (item) => accountOf(item).username,
    link: (item) => recordLink('halls', item.deployment, accountOf(item)._id),
  };
}

export function actionsColumn<Item>(
  buttonsOf: (item: Item, t: Translate) => ReactNode,
): Column<Item> {
  return {
    label: 'common.actions',
    only: 'screen',
    render(item, t) {
      const buttons = buttonsOf(item, t);
      return buttons ? (
        <Row sx={{ flexWrap: 'nowrap', gap: 0.5, whiteSpace: 'nowrap' }}>{buttons}</Row>
      ) : null;
    },
  };
}

/** A cell's content, with small print under it. The empty notes are left out. */
export function Noted(props: {
  children?: ReactNode;
  notes: readonly (string | false)[];
}): ReactElement {
  const { children, notes } = props;
  return (
    <Box sx={{ minWidth: '6.5rem', maxWidth: '16rem', overflowWrap: 'anywhere' }}>
      {children}
      {notes.filter(Boolean).map((note, index) => (
        <Note key={index} sx={{ fontSize: '0.75rem', lineHeight: 1.2 }}>
          {note}
        </Note>
      ))}
    </Box>
  );
}
