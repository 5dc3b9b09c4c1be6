import { render, type JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import './printed-copy.css';

/** A dialog prints as one clipped page, so the printer gets a copy that stands in for the whole screen. */
export function usePrintedCopy(content: JSX.Element): void {
  useLayoutEffect(() => {
    const copy = document.body.appendChild(document.createElement('div'));
    copy.className = 'printed-sheet';
    document.body.classList.add('prints-sheet');
    render(content, copy);
    return () => {
      render(null, copy);
      copy.remove();
      document.body.classList.remove('prints-sheet');
    };
  }, [content]);
}
