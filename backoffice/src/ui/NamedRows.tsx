import { List, ListItem, ListItemText } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { Row } from './layout';

export interface NamedRow {
  readonly id: string;
  readonly name: string;
  readonly note?: ReactNode;
  readonly buttons: ReactNode;
}

/** A short list whose rows are too plain for a table. */
export function NamedRows({ rows }: { readonly rows: readonly NamedRow[] }): ReactElement {
  return (
    <List disablePadding sx={{ my: 1 }}>
      {rows.map(({ id, name, note, buttons }) => (
        <ListItem key={id} divider disableGutters sx={{ flexWrap: 'wrap', columnGap: 1, py: 0.5 }}>
          <ListItemText
            primary={name}
            secondary={note}
            sx={{ flex: '1 1 9rem', overflowWrap: 'anywhere' }}
          />
          <Row sx={{ gap: 0.5 }}>{buttons}</Row>
        </ListItem>
      ))}
    </List>
  );
}
