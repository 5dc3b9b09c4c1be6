/**
 * The folders of each program, from the top down. A folder may import only those in the rows
 * below its own, so no circle can form, and folders that share a row do not import each other.
 */
export const LAYERS = {
  'mock-server': [
    // The entry point.
    ['cli'],
    ['demo'],
    ['app'],
    ['api'],
    // Features.
    ['features/*'],
    // What features share.
    ['domain/play', 'domain/requests', 'domain/reserves'],
    ['domain/jackpots', 'domain/till'],
    ['domain/bonuses'],
    ['domain/free-games'],
    ['domain/games'],
    ['domain/totals'],
    ['domain/patterns', 'domain/tax'],
    ['domain/decks'],
    ['domain/credit'],
    ['domain/ledger'],
    ['domain/auth'],
    ['domain/accounts', 'domain/staff', 'domain/rooms'],
    ['domain/audit'],
    ['domain/halls'],
    ['domain/context'],
    ['domain/clock'],
    ['domain/settings'],
    ['domain/backup-folder'],
    // Plumbing, which knows no feature.
    ['plumbing/http'],
    ['plumbing/queues'],
    ['plumbing/stores'],
    ['plumbing/files'],
    ['plumbing/crypto'],
    ['db'],
  ],

  caller: [
    // The entry point.
    ['main', 'tv', 'player'],
    ['app'],
    // Features.
    ['late-cards'],
    ['sign-in', 'setup', 'live', 'display', 'proof', 'gallery', 'settings'],
    ['reserve'],
    ['till'],
    // What features share.
    ['hall-screens', 'room-page'],
    ['games', 'game-view', 'display-channel', 'proof-link', 'promotions', 'preference-fields'],
    ['outbox', 'sale', 'audio', 'install'],
    ['hall'],
    // Plumbing.
    ['api', 'ui'],
    ['session', 'i18n'],
    ['storage'],
    ['platform'],
  ],

  backoffice: [
    // The entry point.
    ['main'],
    ['app'],
    // Resources that show parts of other resources.
    ['accounts'],
    ['attention', 'statements', 'months', 'multiplier', 'online', 'hall-settings'],
    ['requests', 'dashboard', 'daily', 'jackpots', 'shifts', 'bonuses', 'own-halls'],
    ['cashiers', 'people', 'reserves', 'earnings'],
    ['games', 'decks', 'patterns', 'presets'],
    // Resources that stand alone.
    ['cards', 'room', 'voices', 'rewards', 'transactions', 'profits', 'free-games', 'tax'],
    ['audit-log', 'inspections', 'lockouts', 'network-settings', 'auth'],
    // What resources share.
    ['lists'],
    ['calendar'],
    ['forms', 'exports'],
    ['ui'],
    // Plumbing.
    ['providers'],
    ['api', 'i18n'],
    ['numbers'],
  ],
};
