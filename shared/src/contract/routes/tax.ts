import type { Endpoints } from './endpoint';

export const TAX_ENDPOINTS = {
  taxRules: { method: 'GET', path: '/admin/tax-rules', right: 'settings' },
  addTaxRule: { method: 'POST', path: '/admin/tax-rules', right: 'settings' },
  deleteTaxRule: { method: 'DELETE', path: '/admin/tax-rules/:id', right: 'settings' },
} as const satisfies Endpoints;
