import { expect, it } from 'vitest'
import type { RefusalCode } from '../core/refusal'
import { describeFailure } from './refusals'

const OF_THE_SYSTEM: [RefusalCode, string][] = [
  ['unreadable-file', 'ENOENT: no such file or directory'],
  ['unwritable-file', 'EMFILE: too many open files'],
  ['broken-json', 'Unexpected end of JSON input'],
  ['print-failed', 'Failed to enumerate printers'],
  ['damaged-database', 'database disk image is malformed'],
  ['disk-error', 'disk I/O error'],
  ['migration-failed', 'no such table: lost'],
  ['unexpected', 'x is not a function'],
]

it.each(OF_THE_SYSTEM)("%s is a whole sentence, without the system's words", (code, detail) => {
  const sentence = describeFailure({ code, params: { detail } }, 'hu')
  expect(sentence).not.toContain(detail)
  expect(sentence).toMatch(/^[^{}]+\.$/)
})

it('tells a known cause in Hungarian', () => {
  const told = (code: RefusalCode, detail: string) =>
    describeFailure({ code, params: { file: 'a.json', detail } }, 'hu')
  expect(told('unreadable-file', 'ENOENT: no such file or directory')).toBe(
    'a.json: A fájl nem olvasható. Nincs ilyen fájl vagy mappa.',
  )
  expect(told('broken-json', "Expected ',' in JSON at position 9 (line 2 column 8)")).toContain('2. sor, 8. oszlop')
})
