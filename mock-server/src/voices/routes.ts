import type { Routes } from '../http/call';

export const voiceRoutes = {} satisfies Partial<Routes>;
