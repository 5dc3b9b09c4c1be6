import AddIcon from '@mui/icons-material/Add';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';

interface NewButtonProps {
  readonly label: string;
  readonly onClick: () => void;
}

export function NewButton({ label, onClick }: NewButtonProps): ReactElement {
  return (
    <Button variant="contained" size="small" startIcon={<AddIcon />} onClick={onClick}>
      {label}
    </Button>
  );
}
