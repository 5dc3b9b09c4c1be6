import type { ComponentChildren, JSX } from 'preact';
import { Dialog } from './Dialog';

interface QuestionProps {
  readonly title: string;
  readonly warning: string;
  readonly no: string;
  readonly yes: string;
  readonly onNo: () => void;
  readonly onYes: () => void;
  /** Where closing the dialog is not the same as "no". */
  readonly onClose?: () => void;
  readonly isBusy?: boolean;
  /** A third way out. */
  readonly children?: ComponentChildren;
}

/** "No" has the focus, so a second stray key changes nothing. */
export function Question(props: QuestionProps): JSX.Element {
  return (
    <Dialog title={props.title} onClose={props.onClose ?? props.onNo}>
      <p>{props.warning}</p>
      <footer>
        <button type="button" autofocus onClick={props.onNo}>
          {props.no}
        </button>
        {props.children}
        <button type="button" class="danger" disabled={props.isBusy} onClick={props.onYes}>
          {props.yes}
        </button>
      </footer>
    </Dialog>
  );
}
