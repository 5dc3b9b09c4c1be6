import { displayText } from '../i18n/sections/display';
import { publicUrlOf } from '../proof-link/address';
import type { PhoneLink } from './SaleScreen';

/** Undefined where no phone can reach this site. */
export function playLink(
  code: string,
  sites: readonly (string | undefined)[],
): PhoneLink | undefined {
  const url = publicUrlOf(`/play/${code}`, sites);
  if (!url) return undefined;
  return { url, caption: displayText().scanToPlay, typed: url.replace(/^\w+:\/\//, '') };
}
