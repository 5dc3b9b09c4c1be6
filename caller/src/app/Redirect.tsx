import { useLocation } from 'preact-iso';
import { useEffect } from 'preact/hooks';

export function Redirect({ to }: { to: string }): null {
  const { route } = useLocation();
  useEffect(() => route(to, true), [route, to]);
  return null;
}
