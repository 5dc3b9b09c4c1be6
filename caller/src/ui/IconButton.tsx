import type { LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';

type IconButtonProps = {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly disabled?: boolean;
  /** Shows the label beside the icon, where a layout has room for it. */
  readonly isLabelled?: boolean;
} & ({ readonly onClick: () => void } | { readonly href: string });

export function IconButton(props: IconButtonProps): JSX.Element {
  const { icon: Icon, label, isLabelled, ...action } = props;
  const look = isLabelled
    ? { class: 'button quiet' }
    : { class: 'button quiet icon-only', title: label, 'aria-label': label };
  const content = (
    <>
      <Icon aria-hidden />
      {isLabelled && label}
    </>
  );

  if ('href' in action) {
    const target = action.href.startsWith('/') ? undefined : '_blank';
    return (
      <a {...look} href={action.href} target={target} rel="noreferrer">
        {content}
      </a>
    );
  }
  return (
    <button type="button" {...look} {...action}>
      {content}
    </button>
  );
}
