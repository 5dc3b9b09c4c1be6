import { describeRefusal, type Refusal } from '../refusals';

const refusalsByMessage = new Map<string, Refusal>();

/** The message for a schema's check that a user can fail, so that the answer has a code to translate. */
export function refusedAs(reason: Refusal): string {
  const message = describeRefusal(reason);
  refusalsByMessage.set(message, reason);
  return message;
}

export function refusalBehind(message: string): Refusal | undefined {
  return refusalsByMessage.get(message);
}
