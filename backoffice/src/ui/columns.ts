import type { ReactNode } from 'react';

/** One description of a column serves the table and both exports. */
export type Column<Row> = {
  readonly label: string;
  /** The address of the games behind the figure. */
  readonly link?: (row: Row) => string;
  /** Replaces the plain value on screen. */
  readonly render?: (row: Row) => ReactNode;
  readonly only?: 'screen' | 'export';
  /** The field to sort by when its heading is pressed. */
  readonly sortBy?: string;
} & (
  | {
      /** A `profit` is money that shows green from zero up, and red below. */
      readonly type: 'money' | 'profit' | 'number';
      readonly value: (row: Row) => number | null | undefined;
      /** A workbook gives its total. That of a balance or a rate would mean nothing. */
      readonly isSummed?: boolean;
    }
  | {
      readonly type: 'text' | 'day' | 'instant';
      readonly value: (row: Row) => string | null | undefined;
    }
);

export function isMoney({ type }: { readonly type: string }): boolean {
  return type === 'money' || type === 'profit';
}

export function hasMoney<Row>(columns: readonly Column<Row>[]): boolean {
  return columns.some(isMoney);
}
