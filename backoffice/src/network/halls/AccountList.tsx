import Add from '@mui/icons-material/Add';
import { Button } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { useText } from '../../i18n/use-text';
import { Page } from '../../ui/Page';
import { useSummaries } from '../data/use-gathered';
import { IS_SUPER, RESOURCES } from '../desk';
import { IssueButton } from '../money/TopUpDialog';
import { useDialog } from '../parts/dialogs';
import { useFilters } from '../parts/filters';
import { MergedReport } from '../parts/MergedReport';
import { WORDS } from '../parts/text';
import { RegisterDialog } from './RegisterDialog';
import { TEXT } from './text';
import { useAccountColumns } from './use-account-columns';

interface AccountListProps {
  readonly role: 'operator' | 'reseller';
  readonly children?: ReactNode;
}

export function AccountList({ role, children }: AccountListProps): ReactElement {
  const [text, { menu }, show] = [useText(TEXT), useText(WORDS), useDialog()];
  const name = role === 'operator' ? 'halls' : 'resellers';
  const { current, blocked, retired } = text.groups;
  const choices = IS_SUPER ? text.groups : { current, blocked, retired };
  const [filter, controls] = useFilters({
    hasSearch: true,
    selects: { group: { label: text.group, choices, usual: 'current' } },
  });
  const isWholeList = !filter.q && !filter.deployment && filter.group === 'current';
  const actions = (
    <>
      {IS_SUPER && <IssueButton />}
      <Button
        variant="contained"
        startIcon={<Add />}
        // The form starts with a prefix that comes in the summary.
        disabled={useSummaries().isPending}
        onClick={() => show(<RegisterDialog role={role} />)}
      >
        {text.register[role]}
      </Button>
    </>
  );
  return (
    <Page title={menu[name]} actions={actions}>
      {children}
      {controls}
      <MergedReport
        resource={RESOURCES[name]}
        label={menu[name]}
        filter={filter}
        emptyText={isWholeList ? text.none[role] : undefined}
        sort={{ field: 'username', order: 'ASC' }}
        columns={useAccountColumns(role)}
      />
    </Page>
  );
}
