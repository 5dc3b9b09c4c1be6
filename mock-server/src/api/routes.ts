import { CAPABILITIES } from '@bingo-hall/shared/contract';
import type { Routes } from '../domain/context/context';
import { presetRoutes } from '../features/bonuses/preset-routes';
import { bonusRoutes } from '../features/bonuses/routes';
import { cardRoutes } from '../features/decks/routes';
import { freeGameRoutes } from '../features/free-games/routes';
import { operatorRoutes } from '../features/hall-rules/routes';
import { jackpotRoutes } from '../features/jackpots/routes';
import { monitoringRoutes } from '../features/monitoring/routes';
import { accountRoutes } from '../features/network/account-routes';
import { oversightRoutes } from '../features/network/oversight-routes';
import { networkReportRoutes } from '../features/network/report-routes';
import { firstStepRoutes } from '../features/first-steps/routes';
import { menuRoutes } from '../features/menu/routes';
import { patternRoutes } from '../features/patterns/routes';
import { peopleRoutes } from '../features/people/routes';
import { gameRoutes } from '../features/play/routes';
import { kindReportRoutes } from '../features/reports/kind-routes';
import { reportRoutes } from '../features/reports/routes';
import { requestRoutes } from '../features/requests/routes';
import { reserveRoutes } from '../features/reserves/routes';
import { roomRoutes } from '../features/room/routes';
import { closeRoutes } from '../features/shifts/close-routes';
import { tillRoutes } from '../features/shifts/till-routes';
import { authRoutes } from '../features/sign-in/routes';
import { staffRoutes } from '../features/staff/routes';
import { statementRoutes } from '../features/statements/routes';
import { taxRoutes } from '../features/tax/routes';
import { voiceRoutes } from '../features/voices/routes';
import { walletRoutes } from '../features/wallets/routes';
import { describeSetup } from './setup';

/** Every feature. The type check fails until each route of the contract has its handler here. */
export const ROUTES: Routes = {
  capabilities: () => ({ capabilities: [...CAPABILITIES] }),
  setup: describeSetup,
  ...monitoringRoutes,
  ...authRoutes,
  ...operatorRoutes,
  ...cardRoutes,
  ...gameRoutes,
  ...jackpotRoutes,
  ...reportRoutes,
  ...kindReportRoutes,
  ...statementRoutes,
  ...freeGameRoutes,
  ...bonusRoutes,
  ...presetRoutes,
  ...closeRoutes,
  ...tillRoutes,
  ...taxRoutes,
  ...reserveRoutes,
  ...roomRoutes,
  ...staffRoutes,
  ...peopleRoutes,
  ...patternRoutes,
  ...menuRoutes,
  ...firstStepRoutes,
  ...voiceRoutes,
  ...networkReportRoutes,
  ...accountRoutes,
  ...walletRoutes,
  ...requestRoutes,
  ...oversightRoutes,
};
