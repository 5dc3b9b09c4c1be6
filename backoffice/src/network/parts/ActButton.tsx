import { Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { Located } from '../../providers/records';
import { useApiAction } from '../../providers/use-api';
import { useToasts } from '../../ui/use-toasts';

interface ActButtonProps {
  readonly route: 'dismissAlert' | 'liftLockout';
  readonly row: Located<unknown>;
  readonly label: string;
  readonly failureText: string;
}

/** Takes a row off its list, with no question asked. */
export function ActButton({ route, row, label, failureText }: ActButtonProps): ReactElement {
  const [act, toasts] = [useApiAction(route), useToasts()];
  const { mutate, isPending } = useMutation({
    mutationFn: () => act({ deployment: row.deployment, params: { id: row._id } }),
    onError: (error) => toasts.failed(failureText, error),
  });
  return (
    <Button size="small" variant="outlined" loading={isPending} onClick={() => mutate()}>
      {label}
    </Button>
  );
}
