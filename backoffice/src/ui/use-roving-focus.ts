import { useState, type KeyboardEvent } from 'react';

interface RovingFocus {
  /** For the element that holds the buttons. */
  readonly onKeyDown: (event: KeyboardEvent<HTMLElement>) => void;
  readonly buttonProps: (index: number) => { tabIndex: number; onFocus: () => void };
}

/** Makes a grid of buttons one stop for Tab, with the arrow keys moving inside it. */
export function useRovingFocus(columns: number): RovingFocus {
  const [focused, setFocused] = useState(0);
  const steps: Partial<Record<string, number>> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -columns,
    ArrowDown: columns,
  };
  return {
    onKeyDown(event) {
      const step = steps[event.key];
      if (step === undefined) return;
      event.preventDefault();
      event.currentTarget.querySelectorAll('button')[focused + step]?.focus();
    },
    buttonProps: (index) => ({
      tabIndex: index === focused ? 0 : -1,
      onFocus: () => setFocused(index),
    }),
  };
}
