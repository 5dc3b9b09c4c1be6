import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { COMMON } from '../../i18n/common';
import { useText } from '../../i18n/use-text';
import type { Located } from '../../providers/records';
import type { Column } from '../../ui/columns';
import { wrapped } from '../../ui/wrapped';
import { linkTo } from '../desk';
import { WORDS } from './text';

type Row = Located<unknown>;

interface Account {
  readonly _id: string;
  readonly username: string;
}

interface CommonColumns {
  readonly deployment: Column<Row>;
  /** When the row was made, which is what the servers sort such a list by. */
  readonly date: <Of>(of: (row: Of) => string) => Column<Of>;
  /** A name that leads to the account's page. */
  readonly account: <Of extends Row>(of: (row: Of) => Account, label?: string) => Column<Of>;
  /** Text of any length, which wraps instead of widening the table. */
  readonly prose: <Of>(label: string, of: (row: Of) => string | null) => Column<Of>;
  readonly actions: <Of>(of: (row: Of) => ReactNode) => Column<Of>;
}

const unbroken = (content: ReactNode): ReactNode => (
  <Box sx={{ whiteSpace: 'nowrap' }}>{content}</Box>
);

export function useCommonColumns(): CommonColumns {
  const [words, common] = [useText(WORDS), useText(COMMON)];
  return {
    deployment: {
      label: words.deployment,
      type: 'text',
      value: (row) => common.deployment(row.deployment),
      render: (row) => unbroken(common.deployment(row.deployment)),
    },
    date: (of) => ({ label: common.date, type: 'instant', value: of, sortBy: 'id' }),
    account: (of, label = words.hall) => ({
      label,
      type: 'text',
      value: (row) => of(row).username,
      render: (row) => wrapped(of(row).username),
      link: (row) => linkTo('halls', row, of(row)._id),
    }),
    prose: (label, of) => ({ label, type: 'text', value: of, render: (row) => wrapped(of(row)) }),
    actions: (of) => ({
      label: words.actions,
      type: 'text',
      only: 'screen',
      value: () => null,
      render(row) {
        const buttons = of(row);
        return buttons ? unbroken(buttons) : null;
      },
    }),
  };
}
