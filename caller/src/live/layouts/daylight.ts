import type { LiveLayout } from '.';
import './daylight.css';

export default {
  class: 'live-daylight light',
  regions: {
    facts: ['prize', 'winCondition', 'totalCalls', 'countdown'],
    ball: ['ball', 'lastFive'],
    board: ['board'],
    notices: ['notices', 'phone'],
    controls: ['play', 'check', 'shuffle', 'end', 'volume', 'tools', 'layoutSwitch'],
  },
} satisfies LiveLayout;
