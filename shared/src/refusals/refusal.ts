import type { OFFICE_REFUSALS } from './office';
import type { REFUSALS } from './play';
import type { RESERVE_REFUSALS } from './reserve';
import type { TILL_REFUSALS } from './till';

type AllTexts = typeof REFUSALS &
  typeof OFFICE_REFUSALS &
  typeof TILL_REFUSALS &
  typeof RESERVE_REFUSALS;
export type RefusalCode = keyof AllTexts;
export type RefusalTexts = Partial<AllTexts>;

/** An error answer carries this beside its message, so that an app can say it in another language. */
export interface Refusal {
  readonly code: RefusalCode;
  readonly args: readonly (string | number)[];
  /** The field of the request, and of the form, that is at fault. */
  readonly field?: string;
}

export function refusal<Code extends RefusalCode>(
  code: Code,
  ...args: Parameters<AllTexts[Code]>
): Refusal {
  return { code, args: args as Refusal['args'] };
}

export function fieldRefusal<Code extends RefusalCode>(
  field: string,
  code: Code,
  ...args: Parameters<AllTexts[Code]>
): Refusal {
  return { ...refusal(code, ...args), field };
}

/** Undefined for a code that `texts` lacks, such as one from a newer server. */
export function translateRefusal({ code, args }: Refusal, texts: RefusalTexts): string | undefined {
  const text = Object.hasOwn(texts, code) ? texts[code] : undefined;
  return (text as ((...given: Refusal['args']) => string) | undefined)?.(...args);
}
