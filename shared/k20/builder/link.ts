// A share link holds the whole character after its "#", so its address is never visited.
import { z } from 'zod'
import { keysOf } from '../../core/keys'
import { Refusal } from '../../core/refusal'
import { ATTRIBUTES } from '../../game/attributes'
import { NO_ARMOUR, SCHEMA_VERSION, USUAL_METAL, attributeKey, type WrittenBuilderFile } from './schema'

export const ADDRESS = 'https://kaktusztea.github.io/szilankrpg/#'

const values = z.array(z.unknown())
const rows = z.array(values)

/** Only the shape; the values are judged as a file's are. */
const compactSchema = z.looseObject({
  tu: values,
  hm: values,
  kp: rows,
  fo: rows,
  ht: values,
  fg: rows,
  tf: values,
  fl: z.object({ nt: rows.optional() }).optional(),
})

function fortelyFrom([név, fok, ...rest]: unknown[]): object {
  const [spec_típus, spec_elem] = typeof rest[0] === 'string' ? rest : []
  return { név, fok, spec_típus, spec_elem, kiérdemelt: rest.at(-1) === 1 }
}

/** A link's compact JSON under the long keys of a file. */
export function expanded(json: unknown): Record<string, unknown> {
  const link = compactSchema.safeParse(json).data
  if (!link) throw new Refusal('broken-link')
  const [faj, leíró, karma] = link.ht
  return {
    schema_version: link.sv,
    név: link.n,
    becenév: link.bn,
    jk: link.jk ?? true,
    játékos: link.j,
    tsz: link.t,
    leírás: link.l,
    kor: link.k,
    anyanyelv: link.an,
    vallás: link.v,
    tulajdonságok: Object.fromEntries(ATTRIBUTES.map((id, index) => [attributeKey(id), link.tu[index]])),
    HM_TÉ: link.hm[0],
    HM_VÉ: link.hm[1],
    CM: link.cm,
    képzettségek: link.kp.map(([név, szint]) => ({ név, szint })),
    fortélyok: link.fo.map(fortelyFrom),
    fortélyok_speciális: link.fs,
    hátterek: { faj, leíró, karma },
    fegyverek: link.fg.map(([alap, név, anyag, idea]) => ({ alap, név, anyag, idea })),
    távfegyverek: link.tf.map((alap) => ({ alap })),
    páncél: link.pa,
    pajzs: { méret: link.pj },
    felszerelés: { nagy_tárgyak: link.fl?.nt?.map(([név, MGT]) => ({ név, MGT })) },
    előtörténet: { származás_helye: link.sh },
  }
}

/** Two such texts stay within what a link may unpack to. */
export const fitsLink = (text: string): boolean => text.length <= 50_000

const lessDefaults = (row: unknown[], ...defaults: unknown[]): unknown[] =>
  row.slice(0, 1 + row.findLastIndex((value, at) => JSON.stringify(value) !== JSON.stringify(defaults[at])))

/** The reverse of `expanded`. */
export function compacted(file: WrittenBuilderFile): object {
  const { hátterek, páncél, felszerelés } = file
  const text = (value: string): string | undefined => (value !== '' && fitsLink(value) ? value : undefined)
  const armour = keysOf(NO_ARMOUR).flatMap((key) => (páncél[key] === NO_ARMOUR[key] ? [] : [[key, páncél[key]]]))
  return {
    sv: SCHEMA_VERSION,
    n: file.név,
    t: file.tsz,
    k: file.kor,
    an: file.anyanyelv,
    tu: ATTRIBUTES.map((id) => file.tulajdonságok[attributeKey(id)]),
    hm: [file.HM_TÉ, file.HM_VÉ],
    cm: file.CM,
    kp: file.képzettségek.map(({ név, szint }) => [név, szint]),
    fo: file.fortélyok.map(({ név, fok, spec_típus, spec_elem, kiérdemelt }) => [
      név,
      fok,
      ...(spec_típus ? [spec_típus, spec_elem] : []),
      ...(kiérdemelt ? [1] : []),
    ]),
    ht: lessDefaults([hátterek.faj, hátterek.leíró, hátterek.karma], null, [], []),
    fg: file.fegyverek.map(({ alap, név, anyag, idea }) =>
      lessDefaults([alap, név, anyag, idea], null, '', USUAL_METAL, 0),
    ),
    tf: file.távfegyverek.map(({ alap }) => alap),
    bn: text(file.becenév),
    jk: file.jk ? undefined : false,
    j: text(file.játékos),
    l: text(file.leírás),
    v: text(file.vallás),
    sh: text(file.előtörténet.származás_helye),
    pa: páncél.alap ? Object.fromEntries(armour) : undefined,
    pj: text(file.pajzs.méret),
    fl:
      felszerelés.nagy_tárgyak.length > 0
        ? { nt: felszerelés.nagy_tárgyak.map(({ név, MGT }) => [név, MGT]) }
        : undefined,
  }
}
