import { useLayoutEffect } from 'preact/hooks';

/** Gives the `html` element a class while the component shows. */
export function usePageClass(name: string): void {
  useLayoutEffect(() => {
    const { classList } = document.documentElement;
    classList.add(name);
    return () => classList.remove(name);
  }, [name]);
}
