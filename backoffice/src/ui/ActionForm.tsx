import { ApiError } from '@bingo-hall/shared/client';
import { Alert, Box, Button } from '@mui/material';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { Form } from 'react-admin';
import { useFormContext, useFormState, useWatch, type FieldValues } from 'react-hook-form';
import { COMMON } from '../i18n/common';
import { useErrorText } from '../i18n/use-error-text';
import { useLanguage, useText } from '../i18n/use-text';

export interface ActionFormProps<Values> {
  readonly defaultValues?: Partial<Values>;
  readonly submitLabel: string;
  readonly onSubmit: (values: Values) => Promise<unknown>;
  readonly onCancel?: () => void;
  /** Says what failed, before the reason. */
  readonly failureText?: string;
  /** Keeps the button disabled until it holds. Fields then say what is wrong as they are typed. */
  readonly isReady?: (values: Values) => boolean;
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

function SubmitButton<Values>({ submitLabel, isReady }: ActionFormProps<Values>): ReactElement {
  const values = useWatch({ disabled: !isReady }) as Values;
  return (
    <Button
      type="submit"
      variant="contained"
      loading={useFormState().isSubmitting}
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

/** A form that waits for the server. A refusal shows beside its field or under the form, which keeps what was entered. */
export function ActionForm<Values extends FieldValues>(
  props: ActionFormProps<Values>,
): ReactElement {
  const { defaultValues, isReady, onSubmit, onCancel, failureText, children } = props;
  const text = useText(COMMON);
  const errorText = useErrorText();
  const [failure, setFailure] = useState<unknown>();
  // Fixed at the first render: react-admin resets a form whose defaults change.
  const [initialValues] = useState(defaultValues);

  async function submit(values: FieldValues): Promise<Record<string, string> | undefined> {
    setFailure(undefined);
    try {
      await onSubmit(values as Values);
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
      {children}
      <Box sx={IN_SIGHT_IN_A_DIALOG}>
        {failure !== undefined && (
          <Alert severity="error" sx={{ mb: 1.5 }}>
            {failureText && `${failureText}: `}
            {errorText(failure)}
          </Alert>
        )}
        <Box sx={{ display: 'flex', gap: 1 }}>
          <SubmitButton {...props} />
          {onCancel && <Button onClick={onCancel}>{text.cancel}</Button>}
        </Box>
      </Box>
    </Form>
  );
}
