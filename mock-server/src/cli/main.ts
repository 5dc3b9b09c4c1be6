#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { serve } from './serve';
import { readSettings } from './settings';

const HELP = `Usage: bingo-hall [--lan]

Serves the caller, the back office and both deployments of the API on one port.

  --lan    Listen on the hall's network too, and print the address for phones
  --help   Show this text

Settings are environment variables:
  PORT                   4000
  HOST                   127.0.0.1
  BINGO_DATA_DIR         Where the databases are kept; the user's data folder by default
  BINGO_SUPER_PASSWORD   The super-admin's password, for an empty data folder
  BINGO_MASTER_KEY       The master key, for an empty data folder
  BINGO_API_KEY          When set, every API request must send it as x-api-key
  BINGO_ALLOWED_ORIGINS  Other origins whose pages may call the API, separated by commas
  BINGO_PUBLIC_URL       The address that people outside reach this server at`;

// This file is as deep in src/ as its bundle is in dist/, so one path serves both.
const PACKAGE_ROOT = fileURLToPath(new URL('../../..', import.meta.url));

try {
  const { values } = parseArgs({
    options: { lan: { type: 'boolean' }, help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) {
    console.log(HELP);
  } else {
    const settings = readSettings(process.env);
    await serve(values.lan ? { ...settings, host: '0.0.0.0' } : settings, PACKAGE_ROOT);
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
