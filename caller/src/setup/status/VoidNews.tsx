import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../i18n/text';
import { listOf, stored } from '../../storage/stored';
import { IconButton } from '../../ui/IconButton';
import { useSetup } from '../setup';
import type { VoidRequest } from '../void-requests';

const dismissed = stored<readonly string[]>(
  'dismissedVoidNews',
  listOf((item) => typeof item === 'string'),
  [],
);

/** A request that was dismissed while it waited is news again once it is answered. */
const newsOf = ({ id, status }: VoidRequest): string => `${id} ${status}`;

export function VoidNews(): JSX.Element {
  const requests = useSetup().hall.voidRequests.value.value ?? [];
  const unread = requests.filter((request) => !dismissed.value.includes(newsOf(request)));

  function dismiss(read: VoidRequest): void {
    dismissed.value = requests
      .filter((each) => each === read || !unread.includes(each))
      .map(newsOf);
  }

  return (
    <>
      {unread.map((request) => (
        <div key={request.id} class="void-news">
          <p title={request.answer}>
            <b>
              {t().gameNumber(request.game?.gameNumber ?? 0)}:{' '}
              {t().wrongSetup.statuses[request.status]}
            </b>{' '}
            <span>{request.answer}</span>
          </p>
          <IconButton icon={X} label={t().close} onClick={() => dismiss(request)} />
        </div>
      ))}
    </>
  );
}
