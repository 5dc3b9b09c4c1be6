import type { AnswerOf } from '@bingo-hall/shared/contract';
import { FORGED_CLAIM } from '@bingo-hall/shared/network';
import type { ReactElement } from 'react';
import { useText } from '../../i18n/use-text';
import type { Located } from '../../providers/records';
import { Page } from '../../ui/Page';
import { RESOURCES } from '../desk';
import { useCommonColumns } from '../parts/columns';
import { useFilters } from '../parts/filters';
import { MergedReport } from '../parts/MergedReport';
import { WORDS } from '../parts/text';
import { TEXT } from './text';

export default function InspectAttempts(): ReactElement {
  const [text, words, column] = [useText(TEXT), useText(WORDS), useCommonColumns()];
  const [filter, controls] = useFilters({ hasSearch: true, hasRange: true });
  return (
    <Page title={words.menu.inspections}>
      {controls}
      <MergedReport<Located<AnswerOf<'inspectAttempts'>[number]>>
        resource={RESOURCES.inspections}
        label={words.menu.inspections}
        filter={filter}
        failureText={text.inspectionsFailed}
        columns={[
          column.date(({ timestamp }) => timestamp),
          column.prose(words.hall, ({ adminUsername }) => adminUsername),
          column.deployment,
          column.prose(text.method, ({ detectionMethod }) =>
            detectionMethod === FORGED_CLAIM ? text.forgedClaim : detectionMethod,
          ),
          { label: words.address, type: 'text', value: ({ ipAddress }) => ipAddress },
          column.prose(text.browser, ({ userAgent }) => userAgent),
        ]}
      />
    </Page>
  );
}
