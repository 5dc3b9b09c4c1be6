import type { Deployment } from '@bingo-hall/shared/sites';
import { useEffect, useState } from 'preact/hooks';
import { fetchPublicUrl } from '../api/proof';
import { pageConfig } from '../platform/site';

/**
 * The addresses at which a phone might reach this site, best first. The page may come from the
 * browser's cache, and then its own address for the server is an old one. `askAgainFor` is
 * anything whose change is a reason to ask again.
 */
export function usePublicSites(
  deployment: Deployment,
  askAgainFor?: string,
): (string | undefined)[] {
  const [publicUrl, setPublicUrl] = useState(pageConfig.publicUrl);
  useEffect(() => {
    fetchPublicUrl({ deployment })
      .then((current) => setPublicUrl(current ?? pageConfig.publicUrl))
      .catch(() => undefined);
  }, [askAgainFor, deployment]);
  return [publicUrl, location.origin];
}
