import type { RequestOnWire } from '@bingo-hall/shared/contract';
import { useText } from '../i18n/use-text';
import { TEXT } from './text';

export function useStatusText(): (request: RequestOnWire) => string {
  const text = useText(TEXT);
  return ({ status, isReversed }) => (isReversed ? text.reversed : text.statuses[status]);
}
