import { ApiError, isLockout } from '@bingo-hall/shared/client';
import { DEPLOYMENTS, PATHS, RETURN_PATH_KEY } from '@bingo-hall/shared/sites';
import type { JSX } from 'preact';
import { useLocation } from 'preact-iso';
import { useState } from 'preact/hooks';
import { errorText } from '../i18n/error-text';
import { loadGameText } from '../i18n/sections/game';
import { signInText } from '../i18n/sections/sign-in';
import { site } from '../platform/site';
import { deployment, startSession } from '../session/session';
import { TextField } from '../ui/TextField';
import { toast } from '../ui/toasts';

export function SignInForm(): JSX.Element {
  const { route } = useLocation();
  const [username, setUsername] = useState('');
  const [password, setPassword] = useState('');
  const [version, setVersion] = useState(deployment.peek());
  const [isBusy, setIsBusy] = useState(false);
  const text = signInText().signIn;

  async function submit(): Promise<void> {
    if (!username.trim() || !password) {
      toast('error', text.missing);
      return;
    }
    setIsBusy(true);
    try {
      const choice = site.hasVersionChoice ? version : undefined;
      const credentials = { username: username.trim(), password };
      const session = await startSession(credentials, choice);
      const returnPath = sessionStorage.getItem(RETURN_PATH_KEY);
      sessionStorage.removeItem(RETURN_PATH_KEY);
      if (session.role === 'reseller') location.assign(PATHS.backoffice.reseller);
      else if (session.halls)
        await (await import('../api/hand-over')).handOver(session, credentials);
      else if (returnPath) location.replace(returnPath);
      else route(PATHS.caller.setup, true);
    } catch (error) {
      // Refusals are translated with the game's words. Without those, the server's English shows.
      if (error instanceof ApiError) await loadGameText().catch(() => undefined);
      if (isLockout(error)) route(PATHS.caller.blocked);
      else toast('error', errorText(error));
    } finally {
      setIsBusy(false);
    }
  }

  const required = site.signInLayout === 'themed';
  return (
    <form
      class="stack"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <TextField
        label={text.username}
        kind="username"
        {...{ required }}
        value={username}
        onInput={setUsername}
        hasFocus
      />
      <TextField
        label={text.password}
        kind="current-password"
        {...{ required }}
        value={password}
        onInput={setPassword}
      />
      {site.hasVersionChoice && (
        <fieldset class="versions">
          <legend class="label">{text.version}</legend>
          {DEPLOYMENTS.map((each) => (
            <label key={each} class="tick">
              <input
                type="radio"
                name="version"
                value={each}
                checked={each === version}
                onChange={() => setVersion(each)}
              />
              {text.versionName(each)}
            </label>
          ))}
        </fieldset>
      )}
      <button type="submit" class="primary" disabled={isBusy || site.isSignInDisabled}>
        {text[site.signInLayout][isBusy ? 'busy' : 'submit']}
      </button>
      {site.isSignInDisabled && <p class="label">{text.disabled}</p>}
    </form>
  );
}
