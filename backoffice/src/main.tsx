import { createRoot } from 'react-dom/client';
import { App } from './app/App';
import './app/page.css';
import { leaveForSignIn, session } from './providers/session';

if (session().token) createRoot(document.getElementById('app') ?? document.body).render(<App />);
else leaveForSignIn();
