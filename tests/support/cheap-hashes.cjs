// Loaded before the server, this makes Argon2 hash at its lowest cost. The benchmarks, the fixtures
// and the installed package pay in full.
const argon2 = module.require('@node-rs/argon2');
const { hash } = argon2;

argon2.hash = (secret) => hash(secret, { memoryCost: 8, timeCost: 1 });
