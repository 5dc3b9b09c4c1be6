import { Button, Checkbox, FormControlLabel } from '@mui/material';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useRefresh } from 'react-admin';
import { useLabel } from '../i18n';
import { useToasts } from '../ui';

interface TickBoxProps {
  readonly label: string;
  readonly isTicked: boolean;
  readonly onChange: (isTicked: boolean) => void;
}

/** For a choice that is not one of a form's values. */
export function TickBox({ label, isTicked, onChange }: TickBoxProps): ReactElement {
  return (
    <FormControlLabel
      label={useLabel()(label)}
      control={<Checkbox checked={isTicked} onChange={(_, isOn) => onChange(isOn)} />}
    />
  );
}

/** A write that needs no form. The page is fetched again either way, and so shows whether it was done. */
export function useQuickWrite<Given = void>(
  write: (given: Given) => Promise<unknown>,
  failureText: string,
  doneText?: string,
): UseMutationResult<unknown, Error, Given> {
  const toasts = useToasts();
  return useMutation({
    mutationFn: write,
    onSuccess: () => toasts.done(doneText),
    onError: (error) => toasts.failed(failureText, error),
    onSettled: useRefresh(),
  });
}

interface QuickButtonProps {
  readonly label: string;
  readonly failureText: string;
  readonly write: () => Promise<unknown>;
}

/** Acts with no question asked. */
export function QuickButton({ label, failureText, write }: QuickButtonProps): ReactElement {
  const { mutate, isPending } = useQuickWrite(write, failureText);
  return (
    <Button size="small" variant="outlined" loading={isPending} onClick={() => mutate()}>
      {useLabel()(label)}
    </Button>
  );
}
