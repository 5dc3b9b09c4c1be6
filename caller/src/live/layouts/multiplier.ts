import type { LiveLayout } from '.';
import './multiplier.css';

export default {
  class: 'live-multiplier',
  regions: {
    prize: ['prize'],
    ball: ['ball', 'lastFive'],
    counters: ['totalCalls', 'countdown'],
    board: ['board'],
    pattern: ['winCondition'],
    notices: ['notices', 'phone'],
    controls: ['play', 'check', 'shuffle', 'end', 'volume', 'tools'],
  },
} satisfies LiveLayout;
