import { Chip } from '@mui/material';
import type { ReactElement } from 'react';

interface ChoiceChipProps {
  readonly label: string;
  readonly isChosen: boolean;
  readonly onClick: () => void;
}

export function ChoiceChip({ isChosen, ...chip }: ChoiceChipProps): ReactElement {
  return (
    <Chip
      {...chip}
      aria-pressed={isChosen}
      color={isChosen ? 'primary' : 'default'}
      variant={isChosen ? 'filled' : 'outlined'}
    />
  );
}
