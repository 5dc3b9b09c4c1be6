import { PATHS } from '@bingo-hall/shared/sites';
import type { ComponentType, JSX } from 'preact';
import { lazy, LocationProvider, Route, Router } from 'preact-iso';
import { useErrorBoundary } from 'preact/hooks';
import { PreloadersContext, type Preloaders } from '../games/preloaders';
import { loadWords } from '../i18n/loading';
import { loadGameText } from '../i18n/sections/game';
import { signInText } from '../i18n/sections/sign-in';
import { afterPaint } from '../platform/after-paint';
import { token, validateSession } from '../session/session';
import { SignIn } from '../sign-in/SignIn';
import { loadChunk } from '../ui/chunks';
import { ToastList } from '../ui/ToastList';
import { openDialogCount } from '../ui/toasts';
import { ErrorScreen } from './ErrorScreen';
import { Redirect } from './Redirect';

const paths = PATHS.caller;

/** Links to any other path, such as the back office's, are left to the browser. */
const OWN_PATHS = new RegExp(`^(${Object.values(paths).join('|')})$`);

function lazyScreen(name: string, load: () => Promise<ComponentType>): ComponentType {
  return lazy(() =>
    loadChunk(name, async () => (await Promise.all([load(), loadGameText()]))[0]).catch(
      (error: unknown) => () => <ErrorScreen error={error} />,
    ),
  );
}

/** Once for each page load, and after its first paint. */
let validation: Promise<void> | undefined;

function signedInScreen(name: string, load: () => Promise<ComponentType>): ComponentType {
  const Screen = lazyScreen(name, async () => {
    const loaded = await load();
    validation ??= afterPaint().then(validateSession);
    return loaded;
  });
  return () => (token.value ? <Screen /> : <Redirect to={paths.signIn} />);
}

const setupScreen = () => import('../setup/SetupScreen');
const liveScreen = () => import('../live/LiveScreen');

const Setup = signedInScreen('setup', async () => {
  const { SetupScreen, preloadLayout } = await setupScreen();
  await preloadLayout();
  return SetupScreen;
});
const Live = signedInScreen('live', async () => (await liveScreen()).LiveScreen);

/** For a screen that comes with the page. If its words do not come, it is shown in English. */
function inWords(Screen: ComponentType): ComponentType {
  return lazy(async () => {
    await loadWords();
    return Screen;
  });
}

const SignInScreen = inWords(SignIn);

const SCREENS: Record<keyof typeof paths, ComponentType> = {
  home: () => (token.value ? <Redirect to={paths.setup} /> : <SignInScreen />),
  signIn: SignInScreen,
  blocked: lazyScreen('blocked', async () => (await import('../sign-in/Blocked')).Blocked),
  proof: lazyScreen('proof', async () => (await import('../proof/ProofScreen')).ProofScreen),
  display: lazyScreen(
    'display',
    async () => (await import('../display/DisplayScreen')).DisplayScreen,
  ),
  deliver: lazyScreen('deliver', async () => (await import('../reserve')).DeliverScreen),
  setup: Setup,
  setupAlias: Setup,
  multiplierSetup: signedInScreen(
    'multiplier',
    async () => (await import('../setup/multiplier/MultiplierScreen')).MultiplierScreen,
  ),
  lateCards: signedInScreen(
    'late cards',
    async () => (await import('../late-cards/LateCardsScreen')).LateCardsScreen,
  ),
  live: Live,
  multiplierLive: Live,
  gallery: signedInScreen('gallery', async () => (await import('../gallery/Gallery')).Gallery),
  settings: signedInScreen('settings', async () => (await import('../settings/Settings')).Settings),
};

const PRELOADERS: Preloaders = {
  live: async (kind, voice) => (await liveScreen()).preloadLive(kind, voice),
  setup: async (kind) => (await setupScreen()).preloadSetup(kind),
};

const NotFound = inWords(() => <ErrorScreen error={signInText().failures.notFound} />);

function PageToasts(): JSX.Element | null {
  return openDialogCount.value === 0 ? <ToastList /> : null;
}

export function App(): JSX.Element {
  const [error] = useErrorBoundary() as [unknown, unknown];
  if (error) return <ErrorScreen error={error} />;

  const routes = Object.entries(SCREENS).map(([name, screen]) => (
    <Route key={name} path={paths[name as keyof typeof paths]} component={screen} />
  ));
  return (
    <LocationProvider scope={OWN_PATHS}>
      <PreloadersContext.Provider value={PRELOADERS}>
        <Router>{[...routes, <Route key="none" default component={NotFound} />]}</Router>
      </PreloadersContext.Provider>
      <PageToasts />
    </LocationProvider>
  );
}
