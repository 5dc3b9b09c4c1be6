import type { ComponentType } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { errorText } from '../i18n/text';
import { loadChunk } from './chunks';
import { toast } from './toasts';

/** A part that most games never show. If it cannot be fetched, it says so and closes. */
export function onDemand<Props extends object>(
  name: string,
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return (props) => {
    const [, setIsLoaded] = useState(false);
    const onClose = useRef((props as { onClose?: () => void }).onClose).current;
    useEffect(() => {
      if (Loaded) return;
      loadChunk(name, load).then(
        (component) => {
          Loaded = component;
          setIsLoaded(true);
        },
        (error: unknown) => {
          toast('error', errorText(error));
          onClose?.();
        },
      );
    }, [onClose]);
    return Loaded ? <Loaded {...props} /> : null;
  };
}
