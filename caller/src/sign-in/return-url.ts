import { PATHS } from '@bingo-hall/shared/sites';

/** The page of a hall's own reports that sent the browser to sign in, if one did. */
export function returnUrl(openedAt: string, referrer: string): string | undefined {
  const { origin, pathname } = new URL(openedAt);
  const { reports, multiplierStats } = PATHS.backoffice;
  const isFromReports = [reports, multiplierStats].some((path) =>
    referrer.startsWith(origin + path),
  );
  return pathname === PATHS.caller.signIn && isFromReports ? referrer : undefined;
}
