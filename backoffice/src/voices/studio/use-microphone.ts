import { useEffect, useState } from 'react';
import { openMicrophone, type Microphone, type MicrophoneFault } from './microphone';

interface MicrophoneState {
  /** Neither is there while the browser asks for leave. */
  readonly microphone?: Microphone;
  readonly fault?: MicrophoneFault;
}

/** Holds the microphone for as long as the studio is open. */
export function useMicrophone(): MicrophoneState & { readonly reopen: () => void } {
  const [state, setState] = useState<MicrophoneState>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let isWanted = true;
    const opening = openMicrophone();
    void opening.then((opened) => {
      if (isWanted)
        setState(typeof opened === 'string' ? { fault: opened } : { microphone: opened });
    });
    return () => {
      isWanted = false;
      void opening.then((opened) => typeof opened !== 'string' && opened.close());
    };
  }, [attempt]);
  return {
    ...state,
    reopen() {
      setState({});
      setAttempt(attempt + 1);
    },
  };
}
