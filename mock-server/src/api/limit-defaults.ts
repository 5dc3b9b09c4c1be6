// Apart from the code that enforces them, which a command that only prints its help must not load.
export const DEFAULT_REQUESTS_A_SECOND = 100;
export const DEFAULT_STORAGE_MEGABYTES = 1000;
