import { describeRefusal, type Refusal } from '../refusals';

/** Why a whole file cannot be read. What is wrong with one card is a `DeckFault` instead. */
export class DeckFileError extends Error {
  readonly refusal: Refusal;

  constructor(reason: Refusal, options?: ErrorOptions) {
    super(describeRefusal(reason), options);
    this.refusal = reason;
  }
}
