import { ALL_BALLS, ballLabel } from '@bingo-hall/shared/cards';
import type { RoomView, RoomVoice } from '@bingo-hall/shared/room';
import { DEFAULT_VOICE } from '@bingo-hall/shared/voices';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { fetchRoomClip } from '../api/room';
import { clipPath, type Voice } from '../audio/clip-names';
import { ignoreSilentSwitch } from '../audio/silent-switch';
import { oneOf, stored } from '../storage/stored';

declare const AUDIO_VERSION: string;

const WIN = 'win';
const isWanted = stored<boolean>('tvSound', oneOf([true, false]), false);

async function fetchBuiltIn(folder: Voice | 'effects', name: string): Promise<string> {
  const answer = await fetch(`/${clipPath(folder, name)}?v=${AUDIO_VERSION}`);
  if (!answer.ok) throw new Error(`${name}: ${answer.status}`);
  return URL.createObjectURL(await answer.blob());
}

/** Fetches each clip once. They stay encoded, since a television has little memory. */
function clipsOf(code: string, { builtIn, ownId }: RoomVoice): (name: string) => Promise<string> {
  const urls = new Map<string, Promise<string>>();
  function fetchClip(name: string): Promise<string> {
    if (name === WIN) return fetchBuiltIn('effects', name);
    const standIn = (): Promise<string> => fetchBuiltIn(builtIn, name);
    return ownId ? fetchRoomClip(code, ownId, name).catch(standIn) : standIn();
  }
  return (name) => {
    const url = urls.get(name) ?? fetchClip(name);
    urls.set(name, url);
    url.catch(() => urls.delete(name));
    return url;
  };
}

interface Sound {
  readonly isOn: boolean;
  /** It was on before a reload, and the browser now wants a press first. */
  readonly needsPress: boolean;
  readonly toggle: () => void;
}

/** Speaks each ball in the cashier's voice, and plays the sound of a win. */
export function useSound(code: string, view: RoomView): Sound {
  const [needsPress, setNeedsPress] = useState(false);
  const isOn = isWanted.value && !needsPress;
  const [speaker] = useState(() => new Audio());
  useEffect(ignoreSilentSwitch, []);
  const { builtIn = DEFAULT_VOICE, ownId } = view.voice ?? {};
  const clipOf = useMemo(() => clipsOf(code, { builtIn, ownId }), [code, builtIn, ownId]);

  useEffect(() => {
    let isLoading = isOn;
    void (async () => {
      for (const name of [...ALL_BALLS.map(ballLabel), WIN]) {
        if (isLoading) await clipOf(name).catch(() => undefined);
      }
    })();
    return () => {
      isLoading = false;
    };
  }, [isOn, clipOf]);

  const { calledNumbers: called, game } = view;
  const ball = called.at(-1);
  const winners = game?.standing.win?.cards.length ?? 0;
  const heard = useRef({ calls: called.length, winners });
  useEffect(() => {
    const before = heard.current;
    heard.current = { calls: called.length, winners };
    // After a lost connection the room has heard the missed balls already.
    const isNextBall = called.length === before.calls + 1;
    const name = winners > before.winners ? WIN : isNextBall ? ball : undefined;
    if (!isOn || !name) return;
    clipOf(name)
      .then((url) => {
        speaker.src = url;
        return speaker.play();
      })
      .catch((error: unknown) => {
        if ((error as Error).name === 'NotAllowedError') setNeedsPress(true);
      });
  }, [isOn, speaker, clipOf, called.length, ball, winners]);

  function toggle(): void {
    isWanted.value = !isOn;
    setNeedsPress(false);
    // This stops a clip. Safari also lets an element play later only if it was loaded on a press.
    speaker.load();
  }
  return { isOn, needsPress, toggle };
}
