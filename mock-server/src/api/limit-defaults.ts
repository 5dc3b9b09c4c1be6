// These have a file of their own, so that printing the command's help does not load the server.
export const DEFAULT_REQUESTS_A_SECOND = 100;
export const DEFAULT_STORAGE_MEGABYTES = 1000;
