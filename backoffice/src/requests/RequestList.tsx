import type { RequestOnWire } from '@bingo-hall/shared/contract';
import { Chip } from '@mui/material';
import type { ReactElement } from 'react';
import { gameLink } from '../games/links';
import { COMMON } from '../i18n/common';
import { useText } from '../i18n/use-text';
import { recordId, type Located } from '../providers/records';
import { RESOURCES } from '../providers/sources';
import { Page } from '../ui/Page';
import { Report } from '../ui/Report';
import { AskForCreditButton } from './AskButtons';
import { TEXT } from './text';
import { useStatusText } from './use-status-text';

const COLOURS = { open: 'warning', granted: 'success', refused: 'error' } as const;

export default function RequestList(): ReactElement {
  const [text, common, statusOf] = [useText(TEXT), useText(COMMON), useStatusText()];
  return (
    <Page title={text.title} actions={<AskForCreditButton />}>
      <Report<Located<RequestOnWire>>
        resource={RESOURCES.requests}
        label={text.title}
        emptyText={text.none}
        columns={[
          { label: common.date, type: 'instant', value: ({ createdAt }) => createdAt },
          {
            label: text.what,
            type: 'text',
            value: ({ game }) => (game ? text.voidOf(game.gameNumber) : text.kinds.credit),
            link: ({ game, deployment }) =>
              game ? gameLink({ id: recordId(deployment, game.gameId) }) : '',
          },
          { label: text.amount, type: 'money', value: ({ amount }) => amount },
          {
            label: text.details,
            type: 'text',
            value: ({ paymentMethod, reference, reason }) =>
              paymentMethod ? `${text.methods[paymentMethod]} ${reference}`.trim() : reason,
          },
          {
            label: common.status,
            type: 'text',
            value: statusOf,
            render: (request) => (
              <Chip
                size="small"
                variant="outlined"
                color={request.isReversed ? 'error' : COLOURS[request.status]}
                label={statusOf(request)}
              />
            ),
          },
          { label: text.answer, type: 'text', value: ({ answer }) => answer || null },
          { label: text.answeredBy, type: 'text', value: ({ answeredBy }) => answeredBy },
        ]}
      />
    </Page>
  );
}
