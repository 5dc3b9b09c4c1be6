import { readRoomCode, type RoomView } from '@bingo-hall/shared/room';
import type { RoomPage } from '@bingo-hall/shared/sites';
import { effect } from '@preact/signals';
import { render, type ComponentType, type JSX } from 'preact';
import { roomText } from '../i18n/sections/room';
import { followLanguage } from './follow-language';
import './room-page.css';
import { watchRoom, type Watching } from './watch-room';

export interface RoomProps {
  readonly code: string;
  readonly view: RoomView;
  readonly trouble: Watching['trouble']['value'];
}

interface PageProps {
  readonly page: RoomPage;
  readonly message: string;
}

/** It has no board, so that nobody takes it for a game. */
function CodePage({ page, message }: PageProps): JSX.Element {
  function open(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const typed = event.currentTarget.querySelector('input')?.value.trim() ?? '';
    location.assign(`/${page}/${readRoomCode(typed) ?? encodeURIComponent(typed)}`);
  }
  const text = roomText();
  return (
    <main class="room-notice">
      <h1>{text.titles[page]}</h1>
      <p role="alert">{message}</p>
      <form onSubmit={open}>
        <input
          required
          autofocus
          autocomplete="off"
          autocapitalize="characters"
          aria-label={text.code}
          placeholder={text.code}
        />
        <button class="primary">{text.open}</button>
      </form>
    </main>
  );
}

function typedCode(): string {
  const [, , typed = ''] = location.pathname.split('/');
  try {
    return decodeURIComponent(typed);
  } catch {
    return typed;
  }
}

/** Starts a television's or a phone's page. `Room` is shown once the hall has answered. */
export function openRoom(page: RoomPage, Room: ComponentType<RoomProps>): Watching | undefined {
  const typed = typedCode();
  const code = readRoomCode(typed);
  const watching = code === undefined ? undefined : watchRoom(code);

  function Page(): JSX.Element {
    const text = roomText();
    const refusal = watching ? watching.refusal.value : 'wrongCode';
    const view = watching?.view.value;
    const trouble = watching?.trouble.value;
    if (code === undefined || refusal === 'wrongCode') {
      return <CodePage page={page} message={typed ? text.refusals.wrongCode : text.askForCode} />;
    }
    if (view) return <Room {...{ code, view, trouble }} />;
    return (
      <main class="room-notice">
        <h1>{text.titles[page]}</h1>
        <p role="status">
          {refusal ? text.refusals[refusal] : trouble === 'lost' ? text.lost : text.connecting}
        </p>
      </main>
    );
  }

  void followLanguage(watching).then(() => {
    effect(() => void (document.title = watching?.view.value?.name ?? roomText().titles[page]));
    render(<Page />, document.body);
  });
  return watching;
}
