import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Page } from '@playwright/test';
import type { Result } from 'axe-core';

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

/** What scrolls the page sideways, or spills out of its region. With `isOneScreen`, downwards too. */
export async function overflowOf(page: Page, isOneScreen: boolean): Promise<string[]> {
  return page.evaluate(async (mustFit) => {
    await document.fonts.ready;
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
    const faults = [];
    if (scrollWidth > clientWidth) faults.push(`the page is ${scrollWidth} wide`);
    if (mustFit && scrollHeight > clientHeight) faults.push(`the page is ${scrollHeight} high`);

    for (const region of document.querySelectorAll('.region')) {
      // A region that has given way to the page has no box of its own.
      const hasBox = getComputedStyle(region).display !== 'contents';
      const outer = (hasBox ? region : region.parentElement).getBoundingClientRect();
      for (const part of region.querySelectorAll(':scope > *, .prize > *, .win-condition > *')) {
        const { left, right, top, bottom, width } = part.getBoundingClientRect();
        const spill = Math.max(
          outer.left - left,
          right - outer.right,
          outer.top - top,
          bottom - outer.bottom,
        );
        if (width > 0 && spill > 2)
          faults.push(`${part.className} spills out of ${region.className}`);
      }
    }
    return faults;
  }, isOneScreen);
}

export async function seriousAccessibilityFaults(page: Page): Promise<string[]> {
  // Axe is large, so a page keeps it.
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(readFileSync(AXE, 'utf8'));
  // Axe finds no fault in what lies behind a modal dialog, but takes as long over it.
  // Naming every element that passes is slow too, and so is sending them here.
  const violations = await page.evaluate<Result[]>(`axe.run(
    [...document.querySelectorAll('dialog:modal, [role=dialog][aria-modal]')].at(-1) ?? document,
    { resultTypes: ['violations'] },
  ).then(({ violations }) => violations)`);
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(
      ({ id, nodes }) =>
        `${id}: ${nodes.slice(0, 3).map(({ target, any }) => `${target} ${any[0]?.message ?? ''}`)}`,
    );
}
