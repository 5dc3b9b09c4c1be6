import type { LiveLayout } from '.';
import './light-board.css';

export default {
  class: 'live-light-board',
  regions: {
    board: ['board'],
    pattern: ['winCondition'],
    counters: ['totalCalls', 'countdown'],
    ball: ['ball'],
    prize: ['prize', 'lastSix'],
    notices: ['notices', 'phone'],
    controls: ['play', 'check', 'shuffle', 'end', 'volume', 'tools', 'layoutSwitch'],
  },
} satisfies LiveLayout;
