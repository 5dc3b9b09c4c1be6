import { createRoot } from 'react-dom/client';
import { ignoreStrayDoubleClicks } from './app/double-clicks';
import './app/page.css';
import { DESK_NAME } from './network/desk-name';
import { learnIfBase } from './providers/backends';
import { CLIENTS, leaveForSignIn, session } from './providers/session';

const root = createRoot(document.getElementById('app') ?? document.body);
ignoreStrayDoubleClicks();

// A hall never loads the screens of those who look after it, nor they the hall's.
if (DESK_NAME) void import('./network/NetworkApp').then(({ App }) => root.render(<App />));
else if (session().token) {
  void import('./app/App').then(({ App }) => root.render(<App />));
  // Asked while the app loads, so that its first figures do not wait. A failure shows with them.
  const { deployment } = session();
  learnIfBase(deployment, CLIENTS[deployment]).catch(() => undefined);
} else leaveForSignIn();
