import type { LiveLayout } from '.';
import './stage.css';

export default {
  class: 'live-stage',
  regions: {
    ball: ['ball'],
    calls: ['totalCalls', 'countdown', 'lastSix'],
    pattern: ['winCondition'],
    prize: ['prize'],
    board: ['board'],
    notices: ['notices', 'phone'],
    controls: ['play', 'check', 'shuffle', 'end', 'volume', 'tools', 'layoutSwitch'],
  },
} satisfies LiveLayout;
