import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import type { Page } from '@playwright/test'
import { overflowing } from './overflow'

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8')

const TEXT_GROUPS =
  'app|backups|building|check|combat|creatures|effects|evening|fight|game|generator|harm|magic|money|phone|play|' +
  'poison|print|roster|rules|scenes|sheet|shot|szilank|table|time|turn'
/** A text's key, a placeholder that was not filled in, or a missing value. */
const UNWORDED = new RegExp(String.raw`\b(${TEXT_GROUPS})\.[a-z]\w+|\{\w+\}|\bundefined\b|\bNaN\b`, 'g')

/** What axe finds, what does not fit, and texts that were never worded. */
export async function faultsOf(page: Page) {
  await page.evaluate(() => document.fonts.ready)
  // A tapped button is dimmed for a moment.
  await page.waitForFunction(() => !document.querySelector(':is(button, a):active'))
  if (await page.evaluate(() => !window.axe)) await page.evaluate(`(() => { ${AXE} })()`)
  const violations = await page.evaluate(async () =>
    (await window.axe.run({ resultTypes: ['violations'] })).violations.flatMap(({ id, nodes }) =>
      nodes.slice(0, 3).map(({ html, any }) => `${id}: ${html.slice(0, 160)} ${any[0]?.message ?? ''}`),
    ),
  )
  const rawText = (await page.locator('body').innerText()).match(UNWORDED) ?? []
  return [...violations, ...(await overflowing(page)), ...rawText]
}
