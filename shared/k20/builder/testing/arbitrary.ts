// Any file that the builder could have saved and would load.
import fc from 'fast-check'
import { line } from '../../../core/fields'
import { keysOf, recordFromKeys } from '../../../core/keys'
import { ATTRIBUTES } from '../../../game/attributes'
import { SCALES } from '../../../game/scales'
import { between } from '../../../game/testing/arbitraries'
import { BOOK } from '../../catalog/book'
import { FITS, METALS, SHIELD_SIZES, STRUCTURES, WORKMANSHIPS, attributeKey } from '../schema'
import { fortelyName, skillName, subjectType, weaponRow } from '../spelling'
import { PLAIN } from './built'

const { constant, constantFrom: oneOf } = fc
const record = <Value>(model: { [Key in keyof Value]: fc.Arbitrary<Value[Key]> }) =>
  fc.record(model, { noNullPrototype: true }) as fc.Arbitrary<Value>
const some = <Item>(item: fc.Arbitrary<Item>, maxLength = 4) => fc.array(item, { maxLength })

const prose = fc.string({ unit: 'grapheme' }).map((text) => text.normalize())
const text = prose.map((typed) => line.parse(typed))
const word = text.map((typed) => `x${typed}`.normalize())
const gift = oneOf(true, undefined)

const rowsOf = (kind: 'melee' | 'ranged') =>
  BOOK[kind].all.flatMap(({ id, name }) =>
    [true, false].map((oneHanded) => weaponRow({ id, name, kind, oneHanded, mesterfegyver: 0, quality: 0 })!),
  )
const melee = fc.oneof(oneOf(...rowsOf('melee')), oneOf('Tőr', 'Puszta kéz', 'Kard, Slan 1K'))
const ranged = fc.oneof(oneOf(...rowsOf('ranged')), constant('Tőr'))
const languages = BOOK.subjects.nyelvismeret!.map(({ name }) => name)

const skill = fc.oneof(
  oneOf(...BOOK.skills.all.flatMap(({ id }) => skillName(id) ?? [])),
  oneOf('Tradíció: Bárdmágia (Csepűrágó)', 'Tradíció: Szakrális (Arel)', 'Ősi nyelv ismerete: óelf'),
)

const listed = BOOK.fortelyok.all.filter(({ id }) => fortelyName(id) && !['mesterfegyver', 'nyelvismeret'].includes(id))
const fortely = fc
  .tuple(
    fc.oneof(oneOf(...listed), oneOf(...listed.filter(({ id }) => subjectType(id)))),
    between(1, 3),
    fc.oneof(word, oneOf('4mund', 'Amund', 'törpe', 'démonok')),
    gift,
  )
  .map(([{ id }, fok, subject, kiérdemelt]) => {
    const spec_típus = subjectType(id)
    return { név: fortelyName(id), fok, spec_típus, spec_elem: spec_típus && subject, kiérdemelt }
  })

const plain = record({
  uid: fc.oneof(fc.uuid(), constant('m3k2')),
  id_leíró: text,
  mentés_dátum: text,
  név: word,
  becenév: text,
  jk: fc.boolean(),
  játékos: text,
  tsz: fc.integer(SCALES.level),
  leírás: prose,
  kor: fc.nat(900),
  anyanyelv: oneOf(...languages),
  vallás: text,
  tulajdonságok: record(recordFromKeys(ATTRIBUTES.map(attributeKey), () => fc.integer(SCALES.attribute))),
  HM_TÉ: fc.nat(60),
  HM_VÉ: fc.nat(60),
  CM: fc.nat(60),
  képzettségek: some(record({ név: skill, szint: fc.integer(SCALES.skill), saját: fc.nat() }), 10),
  fortélyok: some(fortely, 10),
  hátterek: record({
    faj: oneOf(...BOOK.races.all.map(({ name }) => name)),
    leíró: some(oneOf('Árva', 'Nemes', 'Barát: Pál')),
    karma: some(oneOf('Alkoholista', 'Átokhordozó: gyűrű')),
  }),
  fegyverek: some(record({ alap: melee, név: text, anyag: oneOf(...keysOf(METALS)), idea: between(-5, 5) })),
  távfegyverek: some(record({ alap: ranged })),
  páncél: record({
    alap: oneOf('', ...keysOf(STRUCTURES)),
    név: text,
    fémalapanyag: oneOf('', ...keysOf(METALS)),
    idea: fc.integer(SCALES.armourQuality),
    kidolgozottság: oneOf(...keysOf(WORKMANSHIPS)),
    sisak: fc.boolean(),
    végtagvédettség: fc.nat(4),
    méret_illeszkedés: oneOf(...keysOf(FITS)),
    rongálódás: fc.nat(9),
  }),
  pajzs: record({ méret: oneOf('', ...keysOf(SHIELD_SIZES)) }),
  felszerelés: record({ nagy_tárgyak: some(record({ név: text, MGT: fc.nat(2) })) }),
  jegyzetek: prose,
  előtörténet: record({ származás_helye: prose, szociális_érzék: prose, külső: prose, előtörténet: prose }),
  napló: some(record({ dátum: text, km: text, kaland: text, események: prose })),
  checkpoints: some(record({ id: word, snapshot: record({ tsz: fc.nat() }) })),
  jövőbeli: fc.nat(),
})

function sessionFor(weapons: number, ranged: number, hasShield: boolean) {
  const index = fc.nat(Math.max(0, weapons - 1))
  const grips = [
    record({ fegyverfogás: constant('egyfegyveres'), aktív_fegyver_index: fc.oneof(index, constant(-1)) }),
    ...(hasShield
      ? [
          record({ fegyverfogás: constant('fegyver_pajzs'), aktív_pajzs: constant(true) }),
          record({ aktív_fegyver_index: constant(-2) }),
        ]
      : []),
    ...(weapons > 0 ? ['kétkezes', 'fegyver_hárító'] : []).map((grip) =>
      record({
        fegyverfogás: constant(grip),
        kétkezes_harc: constant(grip === 'kétkezes'),
        aktív_fegyver_index: index,
        aktív_fegyver_bal_index: index,
      }),
    ),
  ]
  const state = record({
    szilánk: fc.nat(3),
    vé_csökkenés: fc.nat(30),
    vé_history: some(fc.nat(9)),
    sebzések: some(record({ típus: oneOf('S', 'V', 'Z', 'FP'), sorszám: between(1, 5) }), 12),
    aktív_távfegyver_index: ranged > 0 ? fc.nat(ranged - 1) : constant(-1),
    aktív_páncél: fc.boolean(),
    aktív_státuszok: some(word),
    harci_akrobatika: fc.boolean(),
  })
  return fc.tuple(state, fc.oneof(...grips)).map(([rest, grip]) => ({ ...PLAIN.session, ...rest, ...grip }))
}

/** One for a kind of weapon; a carried one is named by its first row. */
function masteriesFor(carried: string[]) {
  const kindOf = (row: string) => (BOOK.melee.find(row) ?? BOOK.ranged.find(row))?.id
  const row = fc.oneof(melee, ranged, constant('Saját szablya'), ...carried.map((name) => constant(name)))
  const mastery = record({
    név: constant('Mesterfegyver'),
    fok: between(1, 3),
    spec_típus: constant('fegyver'),
    spec_elem: row.map((name) => carried.find((other) => kindOf(other) === kindOf(name)) ?? name),
    kiérdemelt: gift,
  })
  return fc.uniqueArray(mastery, { maxLength: 3, selector: ({ spec_elem }) => kindOf(spec_elem) })
}

export const anyBuilderFile = plain.chain((file) =>
  fc
    .tuple(
      sessionFor(file.fegyverek.length, file.távfegyverek.length, file.pajzs.méret !== ''),
      masteriesFor([...file.fegyverek, ...file.távfegyverek].map(({ alap }) => alap)),
    )
    .map(([session, masteries]) => {
      const tongues = [...new Set([languages[0], file.anyanyelv])].map((spec_elem) => ({
        név: 'Nyelvismeret',
        fok: 1,
        spec_típus: 'nyelv',
        spec_elem,
        kiérdemelt: true,
      }))
      const { _undo, ...whole } = { ...PLAIN, ...file, session }
      return JSON.parse(JSON.stringify({ ...whole, fortélyok: [...tongues, ...file.fortélyok, ...masteries] }))
    }),
)
