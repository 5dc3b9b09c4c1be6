import type { AttentionOnWire } from '@bingo-hall/shared/contract';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { COMMON } from '../../i18n/common';
import { useText } from '../../i18n/use-text';
import { locate, type Located } from '../../providers/records';
import { Page } from '../../ui/Page';
import { linkTo, RESOURCES } from '../desk';
import { TopUpButton } from '../money/TopUpDialog';
import { ActButton } from '../parts/ActButton';
import { useCommonColumns } from '../parts/columns';
import { IN_ORDER, MergedReport } from '../parts/MergedReport';
import { WORDS } from '../parts/text';
import { AnswerButtons } from './AnswerButtons';
import { useRequestLine } from './RequestFacts';
import { TEXT } from './text';

type Item = Located<AttentionOnWire>;

function Remedy({ item }: { readonly item: Item }): ReactElement {
  const text = useText(TEXT);
  const { deployment, request, gameId } = item;
  if (request) return <AnswerButtons request={locate(deployment, request)} />;
  if (item.kind === 'lowCredit') return <TopUpButton account={locate(deployment, item.admin)} />;
  return (
    <>
      <ActButton
        route="dismissAlert"
        row={item}
        label={text.dismiss}
        failureText={text.dismissFailed}
      />{' '}
      {gameId && (
        <Button size="small" component={Link} to={linkTo('games', item, gameId)}>
          {text.record}
        </Button>
      )}
    </>
  );
}

export default function AttentionList(): ReactElement {
  const [text, words, common] = [useText(TEXT), useText(WORDS), useText(COMMON)];
  const [column, lineOf] = [useCommonColumns(), useRequestLine()];

  function detailsOf({ request, daysLeft, gameNumber }: Item): string | null {
    if (request) return lineOf(request);
    if (daysLeft !== undefined) return text.lasts(daysLeft);
    return gameNumber === undefined ? null : text.game(gameNumber);
  }
  return (
    <Page title={words.menu.attention}>
      <MergedReport<Item>
        resource={RESOURCES.attention}
        label={words.menu.attention}
        sort={IN_ORDER}
        emptyText={text.allIsWell}
        columns={[
          column.account(({ admin }) => admin),
          column.deployment,
          { label: words.kind, type: 'text', value: ({ kind }) => text.attention[kind] },
          {
            label: words.amount,
            type: 'money',
            value: ({ request, wallet }) => request?.amount ?? wallet,
          },
          column.prose(text.details, detailsOf),
          {
            label: common.date,
            type: 'instant',
            value: ({ kind, createdAt }) => (kind === 'lowCredit' ? null : createdAt),
          },
          column.actions((item) => <Remedy item={item} />),
        ]}
      />
    </Page>
  );
}
