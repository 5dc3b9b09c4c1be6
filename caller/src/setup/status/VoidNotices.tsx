import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { VoidRequest } from '../../api/void-requests';
import { t } from '../../i18n/text';
import { listOf, stored } from '../../storage/stored';
import { Dialog } from '../../ui/Dialog';
import { IconButton } from '../../ui/IconButton';
import { useSetup } from '../setup';

const dismissed = stored<readonly string[]>(
  'dismissedVoidNews',
  listOf((item) => typeof item === 'string'),
  [],
);

/** A request that was dismissed while it waited is news again once it is answered. */
const newsOf = ({ id, status }: VoidRequest): string => `${id} ${status}`;

export function VoidNotices(): JSX.Element {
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
        <VoidItem key={request.id} request={request} onDismiss={() => dismiss(request)} />
      ))}
    </>
  );
}

interface VoidItemProps {
  readonly request: VoidRequest;
  readonly onDismiss: () => void;
}

/** The bar has room for one line of the answer, so the whole of it opens in a dialog. */
function VoidItem({ request, onDismiss }: VoidItemProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const game = t().gameNumber(request.game?.gameNumber ?? 0);
  const title = `${game}: ${t().wrongSetup.statuses[request.status]}`;
  return (
    <div class="void-news">
      <p>
        <b>{title}</b> <span>{request.answer}</span>
      </p>
      {request.answer && (
        <button type="button" onClick={() => setOpen(true)}>
          {t().wrongSetup.readAnswer}
        </button>
      )}
      <IconButton icon={X} label={t().close} onClick={onDismiss} />
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <blockquote class="void-answer">{request.answer}</blockquote>
        </Dialog>
      )}
    </div>
  );
}
