// One character of the builder as ours, with a note on whatever a player would find changed.
import { uuid } from '../../core/fields'
import { recordFromKeys } from '../../core/keys'
import { ATTRIBUTES } from '../../game/attributes'
import { traditionNamed } from '../../game/catalog/catalog'
import { ITEM_SIZES } from '../../game/catalog/vocabulary'
import { TRADITION } from '../../game/character/knowledge'
import type { Character } from '../../game/character/schema'
import { readCharacter, typedCharacterSchema, type ReadCharacter } from '../../game/file/character-file'
import type { ImportNote } from '../../game/file/notes'
import { parseStrictly } from '../../game/file/parse'
import { woundNotes } from '../../game/file/wound-notes'
import { createRulebook } from '../../game/rulebook'
import { deriveSheet } from '../../game/sheet'
import type { BuilderFormat } from '../../game/web-builder'
import { K20 } from '../edition'
import { armourFromBuilder, weaponsFromBuilder, shieldFromBuilder } from './arms'
import { differencesOf } from './differences'
import { keep } from './kept'
import { keptOfCharacter } from './kept-fields'
import { fortelyokFromBuilder, skillsFromBuilder } from './knowledge'
import { remarksOn } from './remarks'
import { attributeKey, type BuilderCharacter } from './schema'
import { effectsFromBuilder } from './statuses'

function woundsOf({ session: { sebzések, vé_csökkenés } }: BuilderCharacter): Character['wounds'] {
  const fp = sebzések.filter(({ típus }) => típus === 'FP').length
  return { ep: sebzések.length - fp, fp, veLoss: vé_csökkenés }
}

const unknownTraditions = ({ skills }: Character): ImportNote[] =>
  skills.flatMap(({ id, subject }) =>
    id === TRADITION && subject && !traditionNamed(K20.catalog, subject)
      ? [{ code: 'unknown-tradition', params: { name: subject } }]
      : [],
  )

export function choicesFrom(file: BuilderCharacter, source: BuilderFormat, newId: () => string): ReadCharacter {
  const typed = parseStrictly(typedCharacterSchema(K20), {
    id: uuid.safeParse(file.uid).data,
    name: file.név,
    kind: file.jk ? 'jk' : 'njk',
    player: file.játékos,
    race: file.hátterek.faj,
    level: file.tsz,
    attributes: recordFromKeys(ATTRIBUTES, (id) => file.tulajdonságok[attributeKey(id)]),
    hm: { te: file.HM_TÉ, ve: file.HM_VÉ },
    cm: file.CM,
    skills: skillsFromBuilder(file),
    fortelyok: fortelyokFromBuilder(file),
    ...weaponsFromBuilder(file, source),
    armour: armourFromBuilder(file),
    shield: shieldFromBuilder(file),
    withoutAcrobatics: !file.session.harci_akrobatika || undefined,
    hatterek: [
      ...file.hátterek.leíró.map((name) => ({ name, category: 'leiro' })),
      ...file.hátterek.karma.map((name) => ({ name, category: 'karma' })),
    ],
    equipment: file.felszerelés.nagy_tárgyak.map(({ név, MGT, extra }) => ({
      name: név,
      size: ITEM_SIZES[MGT],
      // A row without MGT is a small item here, which an export would otherwise leave out.
      extra: keep({ ...extra, MGT: MGT === 0 ? 0 : undefined }),
    })),
    szilank: file.session.szilánk,
    wounds: woundsOf(file),
    effects: effectsFromBuilder(file.session),
    description: file.leírás,
    notes: file.jegyzetek,
    extra: keptOfCharacter(file),
  })
  return readCharacter(createRulebook(K20), typed, newId)
}

export function characterFrom(file: BuilderCharacter, source: BuilderFormat, newId: () => string): ReadCharacter {
  const read = choicesFrom(file, source, newId)
  const sheet = deriveSheet(createRulebook(K20), read.character)
  return {
    ...read,
    notes: [
      ...woundNotes(sheet),
      ...read.notes,
      ...unknownTraditions(read.character),
      ...differencesOf(sheet, file),
      ...remarksOn(sheet, file, source),
    ],
  }
}
