import { PATHS } from '@bingo-hall/shared/sites';
import { ArrowLeft } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { LanguageSwitch } from '../i18n/LanguageSwitch';
import { t } from '../i18n/text';
import { IconButton } from './IconButton';
import './plain-page.css';

interface PlainPageProps {
  readonly title: string;
  readonly class: string;
  readonly children: ComponentChildren;
}

/** A page beside setup, with the way back to it. */
export function PlainPage({ title, class: kind, children }: PlainPageProps): JSX.Element {
  return (
    <main class={`plain-page stack ${kind}`}>
      <header class="row">
        <IconButton icon={ArrowLeft} label={t().back} href={PATHS.caller.setup} />
        <h1>{title}</h1>
        <LanguageSwitch />
      </header>
      {children}
    </main>
  );
}
