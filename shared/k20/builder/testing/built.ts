import type { ReadCharacter } from '../../../game/file/character-file'
import { readBuilderJson } from '../files'
import KATA from '../fixtures/01.builder.json'

export const NEW_ID = '00000000-0000-4000-8000-000000000001'

/** A builder character who has nothing, and whose numbers are the same there and here. */
export const PLAIN = {
  ...KATA,
  tsz: 9,
  tulajdonságok: Object.fromEntries(Object.keys(KATA.tulajdonságok).map((key) => [key, 0])),
  képzettségek: [],
  fortélyok: [],
  fegyverek: [],
}

export const readAll = (json: unknown): ReadCharacter[] => readBuilderJson(json, () => NEW_ID) ?? []

export function read(change: object, session: object = {}): ReadCharacter {
  const [first] = readAll({ ...PLAIN, session: { ...PLAIN.session, ...session }, ...change })
  if (!first) throw new Error('Not a builder file')
  return first
}

export const fortely = (név: string, fok = 1, more: object = {}): object => ({ név, fok, ...more })
export const mastery = (spec_elem: string, fok = 1): object =>
  fortely('Mesterfegyver', fok, { spec_típus: 'fegyver', spec_elem })
export const weapons = (...names: string[]): object[] => names.map((alap) => ({ alap }))
export const pair = (main: number, off: number): object => ({
  fegyverfogás: 'kétkezes',
  kétkezes_harc: true,
  aktív_fegyver_index: main,
  aktív_fegyver_bal_index: off,
})
