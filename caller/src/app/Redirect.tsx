import { useLocation } from 'preact-iso';
import { useLayoutEffect } from 'preact/hooks';

export function Redirect({ to }: { to: string }): null {
  const { route } = useLocation();
  // The installed app opens through here, and useEffect would first wait for a frame.
  useLayoutEffect(() => route(to, true), [route, to]);
  return null;
}
