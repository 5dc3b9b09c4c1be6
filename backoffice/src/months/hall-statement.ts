import { GAME_KINDS } from '@bingo-hall/shared/games';
import { HALL_SUMS } from '@bingo-hall/shared/statements';
import type { Key } from '../i18n';
import type { Column } from '../lists';
import { checksPart, dealBlocks, sourceColumns } from './common-blocks';
import {
  changeColumns,
  CLOSE_COLUMNS,
  DAY_COLUMNS,
  earningColumns,
  kindColumns,
  MOVEMENT_COLUMNS,
  TAX_RULE_COLUMNS,
  type HallAnswer,
} from './hall-columns';
import type { Month } from './month';
import { hasUnknownIn, joinedBy, listBlock, rowsOf, sumBlock } from './statement';
import type { ListBlock, Part, Source, Sourced, Statement, SumBlock } from './statement';

const IN_WORKBOOK = { isOnlyInWorkbook: true };

/** Of one hall, or of several added up. */
export function hallStatement(halls: readonly Source<HallAnswer>[], month: Month): Statement {
  const source = sourceColumns('network.hall', halls);
  const sum = (name: keyof typeof HALL_SUMS): SumBlock =>
    sumBlock(`statement.sums.${name}`, HALL_SUMS[name], halls, ({ sums }) => sums[name]);
  // The page leaves out what a hall does not use. The workbook always has the same sheets.
  const sumIfUsed = (name: keyof typeof HALL_SUMS): SumBlock => {
    const block = sum(name);
    return { ...block, isOnlyInWorkbook: !Object.values(block.total).some(Boolean) };
  };
  const list = <Row extends object>(
    title: Key,
    columns: readonly Column<Row>[],
    rowsIn: (answer: HallAnswer) => readonly Row[],
    more?: Parameters<typeof listBlock>[3],
  ): ListBlock =>
    listBlock(
      title,
      [...source, ...columns] as Column<Sourced<Row>>[],
      rowsOf(halls, rowsIn),
      more,
    );

  const kinds = halls.flatMap(({ answer }) => answer.kinds);
  const allDays = halls.flatMap(({ answer }) => answer.days);
  const days = joinedBy('date', allDays.map(({ date }) => date).sort(), allDays);
  const byDay = (name: keyof typeof DAY_COLUMNS): ListBlock =>
    listBlock('statement.lists.days', DAY_COLUMNS[name], days, IN_WORKBOOK);
  const byHall = list('statement.lists.halls', earningColumns(halls), ({ sums }) => [
    sums.earnings,
  ]);
  const ofChanges = changeColumns(
    halls.flatMap(({ answer }) => [...answer.laterChanges, ...answer.earlierChanges]),
  );
  const deals = rowsOf(halls, (answer) => answer.deals);
  const checks = rowsOf(halls, (answer) => answer.checks);

  const parts: Part[] = [
    { name: 'earnings', blocks: [...(halls.length > 1 ? [byHall] : []), sum('earnings')] },
    {
      name: 'games',
      blocks: [
        sum('share'),
        listBlock('statement.lists.kinds', kindColumns(month), joinedBy('kind', GAME_KINDS, kinds)),
        byDay('games'),
      ],
    },
    { name: 'prizes', blocks: [sum('prizes')] },
    { name: 'bonuses', blocks: [sumIfUsed('bonuses'), sumIfUsed('bonusPools'), byDay('bonuses')] },
    { name: 'jackpot', blocks: [sumIfUsed('jackpot')] },
    {
      name: 'till',
      blocks: [
        sumIfUsed('till'),
        list('statement.lists.closes', CLOSE_COLUMNS, ({ closes }) => closes, IN_WORKBOOK),
        list('shifts.movements', MOVEMENT_COLUMNS, ({ movements }) => movements, IN_WORKBOOK),
      ],
    },
    {
      name: 'credit',
      blocks: [
        sum('credit'),
        sum('creditValue'),
        ...dealBlocks({ title: 'wallet.topUps', source, deals, month }),
      ],
    },
    {
      name: 'tax',
      blocks: [
        sumIfUsed('tax'),
        list('tax.title', TAX_RULE_COLUMNS, ({ taxRules }) => taxRules),
        byDay('tax'),
      ],
    },
    {
      name: 'changes',
      blocks: [
        list('statement.parts.changes', ofChanges, ({ laterChanges }) => laterChanges, {
          note: 'statement.laterNote',
        }),
        list('statement.lists.earlier', ofChanges, ({ earlierChanges }) => earlierChanges, {
          note: 'statement.earlierNote',
        }),
      ],
    },
    checksPart(source, checks),
  ];
  return {
    ...{ parts, deals, checks },
    journal: rowsOf(halls, ({ journal }) => journal),
    hasUnknown: hasUnknownIn(halls.map(({ answer }) => answer.sums)),
  };
}
