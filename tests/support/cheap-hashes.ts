import { createRequire } from 'node:module';

const argon2 = createRequire(import.meta.url)('@node-rs/argon2');

/** Real Argon2 at its lowest cost, for servers in process. A server's own process pays in full. */
export const hash = (secret: string) => argon2.hash(secret, { memoryCost: 8, timeCost: 1 });
export const { verify } = argon2;
