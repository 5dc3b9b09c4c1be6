import { describeRefusal, type Refusal } from '@bingo-hall/shared/refusals';

/** Thrown to answer with a 4xx. Inside a transaction it also undoes all that was done. */
export class Refused extends Error {
  readonly statusCode: number;
  readonly refusal: Refusal | undefined;

  constructor(reason: Refusal | string, statusCode = 400) {
    super(typeof reason === 'string' ? reason : describeRefusal(reason));
    this.statusCode = statusCode;
    this.refusal = typeof reason === 'string' ? undefined : reason;
  }
}

export function refuseIf(refusal: Refusal | undefined): void {
  if (refusal) throw new Refused(refusal);
}

export function isRefusal(error: unknown, code: Refusal['code']): boolean {
  return error instanceof Refused && error.refusal?.code === code;
}
