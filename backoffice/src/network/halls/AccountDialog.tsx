import { usernameKey } from '@bingo-hall/shared/access';
import type { ReactElement } from 'react';
import type { FieldValues } from 'react-hook-form';
import { COMMON } from '../../i18n/common';
import { useText } from '../../i18n/use-text';
import type { ActionFormProps } from '../../ui/ActionForm';
import { RESOURCES } from '../desk';
import { FormDialog } from '../parts/dialogs';
import { useTwin } from '../parts/use-twin';
import { useFullName, type Account, type AccountProps } from './account';
import { TEXT } from './text';

interface AccountDialogProps<Values>
  extends
    AccountProps,
    Pick<ActionFormProps<Values>, 'defaultValues' | 'failureText' | 'children'> {
  readonly action: string;
  readonly submitLabel?: string;
  readonly doneText?: string;
  readonly write: (account: Account, values: Values, idempotencyKey: string) => Promise<unknown>;
}

/** Changes an account. A reseller is one person on both deployments; halls of one name are not. */
export function AccountDialog<Values extends FieldValues>(
  props: AccountDialogProps<Values>,
): ReactElement {
  const { account, action, write, children, ...form } = props;
  const [text, common, fullName] = [useText(TEXT), useText(COMMON), useFullName()];
  const search = {
    resource: RESOURCES.resellers,
    filter: { q: account.username, group: account.isTest ? 'test' : undefined },
    isTwin: ({ username }: Account) => usernameKey(username) === usernameKey(account.username),
  };
  const twins = useTwin(account, account.role === 'reseller' ? search : undefined);
  return (
    <FormDialog<Values>
      title={`${action}: ${fullName(account)}`}
      submitLabel={common.save}
      doneText={text.saved}
      {...form}
      onSubmit={(values, idempotencyKey) =>
        twins.change(idempotencyKey, (each) => write(each, values, idempotencyKey))
      }
    >
      {children}
      {twins.choice}
    </FormDialog>
  );
}
