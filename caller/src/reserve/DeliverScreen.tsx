import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LanguageSwitch } from '../i18n/LanguageSwitch';
import { reserveText } from '../i18n/sections/reserve';
import { t } from '../i18n/text';
import { remote } from '../session/remote';
import '../ui/plain-page.css';
import { countGames, deliverFile, gamesFileOf, readGamesFile, type GamesFile } from './file';
import { isWaiting, readAllHeld } from './held';
import { failureText } from './problems';

type Progress = { share: number } | { refusedCount: number } | { error: unknown };

function Delivery({ file }: { readonly file: GamesFile }): JSX.Element {
  const [progress, setProgress] = useState<Progress>();
  const text = reserveText().deliver;

  function send(): void {
    setProgress({ share: 0 });
    deliverFile(file, (share) => setProgress({ share })).then(
      (refusedCount) => setProgress({ refusedCount }),
      (error: unknown) => setProgress({ error }),
    );
  }

  return (
    <section class="stack">
      <h2>{text.holds(file.username, countGames(file))}</h2>
      {progress && 'share' in progress && (
        <progress value={progress.share} aria-label={text.title} />
      )}
      {progress && 'refusedCount' in progress && (
        <p role="status">
          {text.done} {progress.refusedCount > 0 && reserveText().setAside(progress.refusedCount)}
        </p>
      )}
      {progress && 'error' in progress && (
        <p class="problem" role="alert">
          {failureText(progress.error)}
        </p>
      )}
      {(!progress || 'error' in progress) && (
        <button type="button" class="primary" onClick={send}>
          {progress ? t().retry : text.submit}
        </button>
      )}
    </section>
  );
}

/** It needs no sign-in, so it also serves a laptop whose hall can no longer sign in. */
export function DeliverScreen(): JSX.Element {
  const [here] = useState(() =>
    remote(async () => Promise.all((await readAllHeld()).filter(isWaiting).map(gamesFileOf))),
  );
  const [chosen, setChosen] = useState<{ file: GamesFile } | { error: unknown }>();
  const text = reserveText().deliver;

  function choose(blob: Blob | undefined): void {
    setChosen(undefined);
    if (!blob) return;
    readGamesFile(blob).then(
      (file) => setChosen({ file }),
      (error: unknown) => setChosen({ error }),
    );
  }

  return (
    <main class="plain-page stack">
      <header class="row">
        <h1>{text.title}</h1>
        <LanguageSwitch />
      </header>
      <p>{text.hint}</p>
      <label class="field">
        <span class="label">{text.file}</span>
        <input
          type="file"
          style={{ paddingBlock: '0.6rem' }}
          onChange={(event) => choose(event.currentTarget.files?.[0])}
        />
      </label>
      {chosen && 'error' in chosen && (
        <p class="problem" role="alert">
          {failureText(chosen.error)}
        </p>
      )}
      {chosen && 'file' in chosen && <Delivery file={chosen.file} />}
      {here.value.value?.map((file) => (
        <Delivery key={file.id} file={file} />
      ))}
    </main>
  );
}
