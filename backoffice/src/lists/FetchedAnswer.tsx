import type { AnswerOf, EndpointName } from '@bingo-hall/shared/contract';
import type { ReactElement, ReactNode } from 'react';
import { useListContext } from 'react-admin';
import { Fetched } from '../ui';
import { useListAnswer } from './list-state';

/** Shows the whole answer behind the surrounding list, once it has come. */
export function FetchedAnswer<Name extends EndpointName>(props: {
  readonly children: (answer: AnswerOf<Name>) => ReactNode;
}): ReactElement {
  return <Fetched query={{ ...useListContext(), data: useListAnswer<Name>() }} {...props} />;
}
