import { fileURLToPath } from 'node:url';

// This file is as deep in src/ as every part of the bundle is in dist/, so one path serves both.
export const PACKAGE_ROOT = fileURLToPath(new URL('../../..', import.meta.url));
