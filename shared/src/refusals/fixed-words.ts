/** The base API sends no code, so the client knows this refusal by its words. */
export const INSUFFICIENT_BALANCE = 'Insufficient balance in wallet';
