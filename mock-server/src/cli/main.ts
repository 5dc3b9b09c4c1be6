#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { DEMO_DAYS, prepareDemo } from './demo-folder';
import { serve } from './serve';
import { readSettings } from './settings';

const HELP = `Usage: bingo-hall [--lan]
       bingo-hall demo [--days N] [--lan]

Serves the caller, the back office and both deployments of the API on one port.

  demo     Serve made-up halls instead, from the data folder's name plus -demo
  --days   How many days of games a new demo gets: ${DEMO_DAYS} by default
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
  BINGO_TRUSTED_PROXY    Addresses of proxies whose X-Forwarded-For is believed
  BINGO_PUBLIC_URL       The address that people outside reach this server at`;

const MAX_DEMO_DAYS = 300;

// This file is as deep in src/ as its bundle is in dist/, so one path serves both.
const PACKAGE_ROOT = fileURLToPath(new URL('../../..', import.meta.url));

function readDays(text = String(DEMO_DAYS)): number {
  const days = /^\d+$/.test(text.trim()) ? Number(text) : 0;
  if (days < 1 || days > MAX_DEMO_DAYS) {
    throw new Error(`--days must be a whole number from 1 to ${MAX_DEMO_DAYS}.`);
  }
  return days;
}

try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      days: { type: 'string' },
      lan: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) {
    console.log(HELP);
  } else {
    const command = positionals.join(' ');
    if (command && command !== 'demo')
      throw new Error(`There is no command '${command}'. See --help.`);
    if (!command && values.days !== undefined)
      throw new Error('--days is only for bingo-hall demo.');
    const usual = readSettings(process.env);
    const settings = command ? await prepareDemo(usual, readDays(values.days)) : usual;
    await serve(values.lan ? { ...settings, host: '0.0.0.0' } : settings, PACKAGE_ROOT);
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
