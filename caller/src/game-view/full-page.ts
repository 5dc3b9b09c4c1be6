import { useLayoutEffect } from 'preact/hooks';

/** While the component shows, the page's rem is scaled so that a game fills the screen. */
export function useFullPage(): void {
  useLayoutEffect(() => {
    const { classList } = document.documentElement;
    classList.add('full-page');
    return () => classList.remove('full-page');
  }, []);
}
