import { ballLabel, type Ball } from '@bingo-hall/shared/cards';

/** The call at which a ball is drawn. It is typed with or without its letter. */
export function placeOfHeardBall(balls: readonly Ball[], typed: string): number | undefined {
  const heard = typed.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase();
  const index = balls.findIndex((ball) => heard === String(ball) || heard === ballLabel(ball));
  return index < 0 ? undefined : index + 1;
}
