import type { AnswerOf } from '@bingo-hall/shared/contract';
import type { ReactElement } from 'react';
import { useText } from '../../i18n/use-text';
import type { Located } from '../../providers/records';
import { Page } from '../../ui/Page';
import { RESOURCES } from '../desk';
import { ActButton } from '../parts/ActButton';
import { useCommonColumns } from '../parts/columns';
import { MergedReport } from '../parts/MergedReport';
import { WORDS } from '../parts/text';
import { TEXT } from './text';

export default function Lockouts(): ReactElement {
  const [text, words, column] = [useText(TEXT), useText(WORDS), useCommonColumns()];
  return (
    <Page title={words.menu.lockouts}>
      <MergedReport<Located<AnswerOf<'lockouts'>[number]>>
        resource={RESOURCES.lockouts}
        label={words.menu.lockouts}
        emptyText={text.noLockouts}
        columns={[
          column.prose(words.username, ({ username }) => username ?? text.everyName),
          { label: words.address, type: 'text', value: ({ ipAddress }) => ipAddress },
          column.deployment,
          { label: text.until, type: 'instant', value: ({ until }) => until },
          column.actions((row) => (
            <ActButton
              route="liftLockout"
              row={row}
              label={text.lift}
              failureText={text.liftFailed}
            />
          )),
        ]}
      />
    </Page>
  );
}
