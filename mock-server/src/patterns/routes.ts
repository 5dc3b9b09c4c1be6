import type { Routes } from '../http/call';

export const patternRoutes = {} satisfies Partial<Routes>;
