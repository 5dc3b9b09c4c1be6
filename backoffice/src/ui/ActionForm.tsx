import { ApiError } from '@bingo-hall/shared/client';
import { Alert, Box, Button } from '@mui/material';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { Form } from 'react-admin';
import { useFormContext, useWatch, type FieldValues } from 'react-hook-form';
import { COMMON } from '../i18n/common';
import { useErrorText } from '../i18n/use-error-text';
import { useLanguage, useText } from '../i18n/use-text';
import { useLeaveWarning } from './LeaveGuard';
import { UnfinishedNotice } from './UnfinishedNotice';
import { useSending } from './use-sending';

export interface ActionFormProps<Values> {
  readonly defaultValues?: Partial<Values>;
  readonly submitLabel: string;
  /** After a lost answer it is called again with the same values and key. Send the key with the write. */
  readonly onSubmit: (values: Values, idempotencyKey: string) => Promise<unknown>;
  /** Asked once for each press, before anything is sent. */
  readonly confirm?: (values: Values) => Promise<boolean>;
  readonly onCancel?: () => void;
  /** Says what failed, before the reason. */
  readonly failureText?: string;
  /** Keeps the button disabled until it holds. Fields then say what is wrong as they are typed. */
  readonly isReady?: (values: Values) => boolean;
  /** False for a form that holds nothing worth keeping, such as a sign-in. */
  readonly warnsOnLeaving?: boolean;
  readonly children: ReactNode;
}

/** A long form is saved without scrolling to its end. The offset is the dialog's own padding. */
const IN_SIGHT_IN_A_DIALOG = {
  '.MuiDialogContent-root &': {
    position: 'sticky',
    bottom: -20,
    zIndex: 2,
    py: 1,
    bgcolor: 'background.paper',
  },
};

const FIELDSET = { minWidth: 0, m: 0, p: 0, border: 0, '&:disabled': { opacity: 0.6 } };

function SubmitButton<Values>(props: ActionFormProps<Values> & { isBusy: boolean }): ReactElement {
  const { submitLabel, isReady, isBusy } = props;
  const values = useWatch({ disabled: !isReady }) as Values;
  return (
    <Button
      type="submit"
      variant="contained"
      loading={isBusy}
      disabled={isReady?.(values) === false}
    >
      {submitLabel}
    </Button>
  );
}

/**
 * The form itself checks only the field that changed. But a field can be refused for what another
 * holds, and a refusal stays in the language that it was worded in.
 */
function RecheckRefusedFields(): null {
  const { subscribe, trigger, getValues, getFieldState } = useFormContext();
  const language = useLanguage();
  useEffect(() => {
    function recheck(except?: string): void {
      const refused = Object.keys(getValues()).filter(
        (field) => field !== except && getFieldState(field).invalid,
      );
      if (refused.length > 0) void trigger(refused);
    }
    recheck();
    return subscribe({
      formState: { values: true },
      callback({ name, type }) {
        if (type === 'change') recheck(name);
      },
    });
  }, [subscribe, trigger, getValues, getFieldState, language]);
  return null;
}

function OnEdit({ onEdit }: { readonly onEdit: (isEdited: true) => void }): null {
  const { subscribe } = useFormContext();
  useEffect(
    () =>
      subscribe({
        formState: { values: true },
        callback({ type }) {
          if (type === 'change') onEdit(true);
        },
      }),
    [subscribe, onEdit],
  );
  return null;
}

/** A field that is locked loses the focus. Gives the function that notes where the focus is. */
function useFocusAfterLock(isLocked: boolean): () => void {
  const focused = useRef<Element>(null);
  useEffect(() => {
    const element = focused.current;
    // A hidden element is under a sign-in that has opened meanwhile.
    if (!isLocked && element instanceof HTMLElement && !element.closest('[aria-hidden=true]'))
      element.focus();
  }, [isLocked]);
  return () => {
    if (!isLocked) focused.current = document.activeElement;
  };
}

/**
 * A form that is locked from its sending until the outcome is known. A refusal shows beside its
 * field or under the form, which keeps what was entered.
 */
export function ActionForm<Values extends FieldValues>(
  props: ActionFormProps<Values>,
): ReactElement {
  const { defaultValues, isReady, onSubmit, onCancel, failureText, children } = props;
  const { warnsOnLeaving = true } = props;
  const text = useText(COMMON);
  const errorText = useErrorText();
  const [failure, setFailure] = useState<unknown>();
  // Fixed at the first render: react-admin resets a form whose defaults change.
  const [initialValues] = useState(defaultValues);
  const [isEdited, setEdited] = useState(false);
  const { isBusy, unfinished, send } = useSending({
    failureText,
    warnsOnLeaving,
    onStop: onCancel,
  });
  const noteFocus = useFocusAfterLock(isBusy);
  useLeaveWarning(warnsOnLeaving && isEdited && !isBusy && text.leaving.typed);

  async function submit(values: FieldValues): Promise<Record<string, string> | undefined> {
    setFailure(undefined);
    noteFocus();
    let isConfirmed = false;
    try {
      await send(async (idempotencyKey) => {
        isConfirmed ||= (await props.confirm?.(values as Values)) ?? true;
        if (!isConfirmed) return;
        await onSubmit(values as Values, idempotencyKey);
        setEdited(false);
      });
    } catch (error) {
      const field = error instanceof ApiError ? error.refusal?.field : undefined;
      if (field && field in values) return { [field]: errorText(error) };
      setFailure(error);
    }
    return undefined;
  }

  return (
    <Form
      defaultValues={initialValues}
      resource="form"
      noValidate
      mode={isReady ? 'onChange' : 'onSubmit'}
      disableInvalidFormNotification
      onSubmit={submit}
    >
      <RecheckRefusedFields />
      <OnEdit onEdit={setEdited} />
      {/* `inert` also locks the controls that are not native ones. */}
      <Box component="fieldset" disabled={isBusy} inert={isBusy} sx={FIELDSET}>
        {children}
      </Box>
      <Box sx={IN_SIGHT_IN_A_DIALOG}>
        {failure !== undefined && (
          <Alert severity="error" sx={{ mb: 1.5 }}>
            {failureText && `${failureText}: `}
            {errorText(failure)}
          </Alert>
        )}
        {unfinished && <UnfinishedNotice {...unfinished} />}
        <Box sx={{ display: unfinished ? 'none' : 'flex', gap: 1 }}>
          <SubmitButton {...props} isBusy={isBusy} />
          {onCancel && (
            <Button disabled={isBusy} onClick={onCancel}>
              {text.cancel}
            </Button>
          )}
        </Box>
      </Box>
    </Form>
  );
}
