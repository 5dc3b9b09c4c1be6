import { OFFICE_REFUSALS } from './office';
import { REFUSALS } from './play';
import { translateRefusal, type Refusal } from './refusal';
import { RESERVE_REFUSALS } from './reserve';
import { TILL_REFUSALS } from './till';

/** In English. It has a file of its own, so that a page in another language fetches none of these. */
export function describeRefusal(reason: Refusal): string {
  const texts = { ...REFUSALS, ...OFFICE_REFUSALS, ...TILL_REFUSALS, ...RESERVE_REFUSALS };
  const text = translateRefusal(reason, texts) ?? reason.code;
  return reason.field ? `${reason.field}: ${text}` : text;
}
