import { usePageClass } from '../ui/page-class';

/** While the component shows, the page's rem is scaled so that a game fills the screen. */
export function useFullPage(): void {
  usePageClass('full-page');
}
