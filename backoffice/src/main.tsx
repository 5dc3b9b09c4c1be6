import { createRoot } from 'react-dom/client';
import { IS_LAPTOP, leaveForSignIn, PORTAL, session } from './api';
import { App } from './app/App';
import { ignoreStrayDoubleClicks } from './app/double-clicks';
import { startIdleLock } from './auth';
import { loadCatalogue, storedLanguage } from './i18n';
import './app/page.css';

ignoreStrayDoubleClicks();
if (PORTAL.locksWhenIdle) startIdleLock();

// A hall signs in on the caller's page.
if (IS_LAPTOP && session().signedInTo.length === 0) leaveForSignIn();
else
  void loadCatalogue(storedLanguage()).then(() =>
    createRoot(document.getElementById('app') ?? document.body).render(<App />),
  );
