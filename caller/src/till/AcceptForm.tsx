import type { JSX } from 'preact';
import { acceptGames } from '../api/till';
import { tillText } from '../i18n/sections/till';
import { TillForm } from './TillForm';

interface AcceptFormProps {
  readonly games: number;
  readonly onAccepted: () => Promise<void>;
  readonly onClose: () => void;
}

/** After a hand-over with no PIN, the new cashier says whether those games were theirs. */
export function AcceptForm({ games, onAccepted, onClose }: AcceptFormProps): JSX.Element {
  const text = tillText().accept;
  const accept = (): Promise<void> => acceptGames().then(onAccepted);
  return (
    <TillForm title={text.title} submitLabel={text.submit} onSubmit={accept} onClose={onClose}>
      <p>{text.question(games)}</p>
    </TillForm>
  );
}
