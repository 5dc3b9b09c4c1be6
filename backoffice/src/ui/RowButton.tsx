import { IconButton, Tooltip } from '@mui/material';
import type { ComponentType, ReactElement } from 'react';

interface RowButtonProps {
  readonly icon: ComponentType<{ fontSize: 'small' }>;
  readonly action: string;
  /** Tells one row's button from the next for a screen reader. */
  readonly rowName: string;
  readonly onClick: () => void;
  readonly autoFocus?: boolean;
}

export function RowButton({
  icon: Icon,
  action,
  rowName,
  ...button
}: RowButtonProps): ReactElement {
  return (
    <Tooltip title={action} disableInteractive>
      <IconButton aria-label={`${action}: ${rowName}`} {...button}>
        <Icon fontSize="small" />
      </IconButton>
    </Tooltip>
  );
}
