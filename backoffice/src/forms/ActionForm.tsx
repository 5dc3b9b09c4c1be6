import { ApiError } from '@bingo-hall/shared/client';
import { Alert, Box, Button } from '@mui/material';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { Form } from 'react-admin';
import { useFormContext, useWatch, type FieldValues } from 'react-hook-form';
import { useSession } from '../api';
import { useLanguage, useTexts, useTranslate, type FormName, type TextArgs } from '../i18n';
import { Row, useErrorText, useLeaveWarning, useToasts } from '../ui';
import { UnfinishedNotice } from './UnfinishedNotice';
import { useSending } from './use-sending';

export interface ActionFormProps<Values> {
  /**
   * Its texts are in the catalogue under `forms`. One with a `keep` text cannot be undone: its
   * button is red, and Cancel has the focus.
   */
  readonly name: FormName;
  readonly args?: TextArgs;
  readonly defaultValues?: Partial<Values>;
  /** After a lost answer it is called again with the same values and key. Send the key with the write. */
  readonly onSubmit: (values: Values, key: string) => Promise<unknown>;
  /** Asked once for each press, before anything is sent. */
  readonly confirm?: (values: Values) => Promise<boolean>;
  readonly onCancel?: () => void;

  /** Keeps the button disabled until it holds. Fields then say what is wrong as they are typed. */
  readonly isReady?: (values: Values) => boolean;
  /** False for a form that holds nothing worth keeping, such as a sign-in. */
  readonly warnsOnLeaving?: boolean;
  readonly children?: ReactNode;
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
/** Without it, a form would start from whatever record surrounds it. */
const NO_RECORD = {};

function Buttons<Values>(props: ActionFormProps<Values> & { isBusy: boolean }): ReactElement {
  const t = useTranslate();
  const { isReady, isBusy, onCancel } = props;
  const text = useTexts(`forms.${props.name}`);
  const keepLabel = text('keep');
  const values = useWatch({ disabled: !isReady }) as Values;
  return (
    <>
      <Button
        type="submit"
        variant="contained"
        color={keepLabel ? 'error' : 'primary'}
        loading={isBusy}
        disabled={isReady?.(values) === false}
      >
        {text('submit') ?? t('common.save')}
      </Button>
      {onCancel && (
        <Button autoFocus={Boolean(keepLabel)} disabled={isBusy} onClick={onCancel}>
          {keepLabel ?? t('common.cancel')}
        </Button>
      )}
    </>
  );
}

/**
 * The form itself checks only the field that changed. But a field can be refused for what another
 * holds, and a refusal stays in the language that it was worded in, so those are checked again.
 */
function WatchEdits({ onEdit }: { readonly onEdit: (isEdited: true) => void }): null {
  const { subscribe, trigger, getValues, getFieldState } = useFormContext();
  const language = useLanguage();
  useEffect(() => {
    function recheck(except?: string): void {
      const invalid = Object.keys(getValues()).filter(
        (field) => field !== except && getFieldState(field).invalid,
      );
      if (invalid.length > 0) void trigger(invalid);
    }
    recheck();
    return subscribe({
      formState: { values: true },
      callback({ name, type }) {
        if (type !== 'change') return;
        onEdit(true);
        recheck(name);
      },
    });
  }, [subscribe, trigger, getValues, getFieldState, language, onEdit]);
  return null;
}

/** A field that is locked loses the focus. Gives the function that notes where the focus is. */
function useFocusAfterLock(isLocked: boolean): () => void {
  const focused = useRef<Element>(null);
  const { prompt } = useSession();
  useEffect(() => {
    const element = focused.current;
    // A hidden element is under a sign-in that has opened meanwhile. It waits until that closes.
    if (isLocked || !(element instanceof HTMLElement) || element.closest('[aria-hidden=true]'))
      return;
    element.focus();
    focused.current = null;
  }, [isLocked, prompt]);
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
  const { onSubmit, onCancel, warnsOnLeaving = true } = props;
  const text = useTexts(`forms.${props.name}`);
  const failureText = text('failed');
  const t = useTranslate();
  const errorText = useErrorText();
  const toasts = useToasts();
  const [failure, setFailure] = useState<unknown>();
  // Fixed at the first render, since react-admin resets a form whose defaults change.
  const [defaultValues] = useState(props.defaultValues);
  const [isEdited, setEdited] = useState(false);
  const { isBusy, unfinished, send } = useSending({
    failureText,
    warnsOnLeaving,
    onStop: onCancel,
  });
  const noteFocus = useFocusAfterLock(isBusy);
  useLeaveWarning(warnsOnLeaving && isEdited && !isBusy && t('common.leaving.typed'));

  async function submit(values: FieldValues): Promise<Record<string, string> | undefined> {
    setFailure(undefined);
    noteFocus();
    let isConfirmed = false;
    try {
      await send(async (key) => {
        isConfirmed ||= (await props.confirm?.(values as Values)) ?? true;
        if (!isConfirmed) return;
        await onSubmit(values as Values, key);
        setEdited(false);
        toasts.done(text('done'));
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
      defaultValues={defaultValues}
      record={NO_RECORD}
      resource="form"
      noValidate
      mode={props.isReady ? 'onChange' : 'onSubmit'}
      disableInvalidFormNotification
      onSubmit={submit}
    >
      <WatchEdits onEdit={setEdited} />
      {/* `inert` also locks the controls that are not native ones. */}
      <Box component="fieldset" disabled={isBusy} inert={isBusy} sx={FIELDSET}>
        {props.children}
      </Box>
      <Box sx={IN_SIGHT_IN_A_DIALOG}>
        {failure !== undefined && (
          <Alert severity="error" sx={{ mb: 1.5 }}>
            {[failureText, errorText(failure)].filter(Boolean).join(': ')}
          </Alert>
        )}
        {unfinished && <UnfinishedNotice {...unfinished} />}
        <Row sx={unfinished && { display: 'none' }}>
          <Buttons {...props} isBusy={isBusy} />
        </Row>
      </Box>
    </Form>
  );
}
