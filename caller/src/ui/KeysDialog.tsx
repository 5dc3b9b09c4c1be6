import type { JSX } from 'preact';
import { t } from '../i18n/text';
import { Dialog } from './Dialog';
import type { Shortcut } from './shortcuts';

interface KeysDialogProps {
  readonly shortcuts: readonly Shortcut[];
  readonly onClose: () => void;
}

export function KeysDialog({ shortcuts, onClose }: KeysDialogProps): JSX.Element {
  return (
    <Dialog title={t().keys.title} onClose={onClose}>
      <table>
        <tbody>
          {[...shortcuts, { keys: 'Esc', label: t().keys.closeDialog }].map(({ keys, label }) => (
            <tr key={keys}>
              <th>
                <kbd>{keys}</kbd>
              </th>
              <td>{label}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
