import type { ComponentChildren, ComponentType, JSX } from 'preact';
import { useLocation } from 'preact-iso';
import { useRef, useState } from 'preact/hooks';
import { signInText } from '../i18n/sections/sign-in';
import { site } from '../platform/site';
import type { SetupForm } from '../sale/form';
import { Regions, type Layout } from '../ui/layout';
import { onDemand } from '../ui/on-demand';
import { usePageClass } from '../ui/page-class';
import { useIsPainted } from '../ui/use-is-painted';
import { BackgroundTasks } from './BackgroundTasks';
import { SetupDialogs } from './dialogs/SetupDialogs';
import { createSetup, SetupContext } from './setup';
import './setup.css';

const BonusGames = onDemand(
  'bonus games',
  async () => (await import('../promotions/BonusGames')).BonusGames,
);

interface SetupFrameProps<Part extends string> {
  readonly form: SetupForm;
  readonly layout: Layout<Part> | undefined;
  readonly parts: Readonly<Record<Part, ComponentType>>;
}

function AfterPaint({ children }: { children: ComponentChildren }): ComponentChildren {
  return useIsPainted() && children;
}

export function SetupFrame<Part extends string>(props: SetupFrameProps<Part>): JSX.Element | null {
  const { form, layout, parts } = props;
  const route = useRef(useLocation().route).current;
  const [setup] = useState(() => createSetup(form, route));
  usePageClass('setup-page');

  if (!layout) return null;
  return (
    <SetupContext.Provider value={setup}>
      <main class={`setup ${layout.class}`} inert={setup.isStarting.value}>
        <h1 class="unseen">{signInText().newGame}</h1>
        <Regions layout={layout} parts={parts} />
        <SetupDialogs />
        <AfterPaint>
          <BackgroundTasks goTo={route} />
          {site.hasBonusGames && <BonusGames />}
        </AfterPaint>
      </main>
    </SetupContext.Provider>
  );
}
