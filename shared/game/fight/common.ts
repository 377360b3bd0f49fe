// What the catalogs of both editions word alike.
import type { Phrase } from '../../core/phrase'
import { entryWriter, upTo } from './catalog'
import { DISARMED, SHIELD_DAMAGE, STABILISED, UNARMED } from './condition-ids'
import type { Effect } from './effect'
import type { Bearer, Entry } from './entry'

export const isMounted = (bearer: Bearer): boolean => bearer.has('lovas-harc') || bearer.has('leglovas-harc')

export const ON_FOOT: Phrase = [
  'nyeregből a lovas roham lép a helyére.',
  'in the saddle the mounted charge takes its place.',
]
export const inSaddle: Entry['bars'] = (bearer) => !isMounted(bearer) && ['csak nyeregből megy.', 'it needs a mount.']

export const HOW_MANY_FOES: Phrase = ['Hány ellenféllel harcol a pár?', 'How many foes does the pair fight?']
export const HAS_CIRCLED: Phrase = [
  'Sikerült ebben a körben az Akrobatika-próba?',
  "Did this round's Akrobatika check succeed?",
]

const status = entryWriter('status', '064_02_08_sebzodes_hatasa')

const NIGHT_SIGHT = 'infra-vagy-ultralatas'

/** The fok of Infralátás or Ultralátás, once the KM has said that it works here. */
export const nightSightOf = ({ has, fok }: Bearer): number =>
  has(NIGHT_SIGHT) ? Math.max(fok('infralatas'), fok('ultralatas')) : 0

/** What a failed check against Kínokozás leaves. */
// prettier-ignore
export const torment = (rage: Effect, fear: (bearer: Bearer) => Effect): Entry =>
  status('Kín', ['A Kínokozás miatt a következő kör végéig dühből támad, vagy félelmében védekezik.', "After Kínokozás it attacks in rage, or defends in fear, until the next round's end."], (n, bearer) => (n === 1 ? rage : fear(bearer)), { page: 'fortelyok.harci/kinokozas', grades: upTo(2), lasts: [1, 1], question: ['Düh (1) vagy félelem (2) fogja el?', 'Is it seized by rage (1) or fear (2)?'] })

// prettier-ignore
export const COMMON_STATUSES: Entry[] = [
  status('Infra- vagy ultralátás', ['A fortély 1. fokán a sötét csak félhomály, a 2.-tól nincs levonás.', 'At fok 1 of the fortély darkness is only dim light, and from 2 it costs nothing.'], {}, { id: NIGHT_SIGHT, kind: 'situation', page: 'fortelyok.erzekek/infralatas', aliases: ['Infralátás', 'Ultralátás'], bars: ({ fok }) => fok('infralatas') + fok('ultralatas') === 0 && ['a fortély kell hozzá.', 'it needs the fortély.'], question: ['Működik itt a látása? A köd és a hőképnél a tűz elvakítja.', 'Does its sight work here? Fog blinds it, and so does fire if it sees heat.'] }),
  status('Fegyver nélkül', ['A kör végéig puszta kézzel harcol, hacsak egy támadás árán fegyvert nem húz.', "It fights bare-handed until the round's end, unless it spends an attack to draw."], {}, { id: UNARMED, page: 'fortelyok.harci/fegyverrantas', lasts: [0] }),
  status('Lefegyverezve', ['Puszta kézzel harcol, amíg újra fegyvert nem választasz neki. Hogy ez mibe kerül, arról a KM dönt.', 'It fights bare-handed until you choose a weapon for it again. The KM decides what that costs.'], {}, { id: DISARMED, page: '066_05_altalanos_manoverek' }),
  status('Stabilizálva', ['Sebgyógyítás- vagy Gyógyítás-próbával (9) ellátták: haldokolva nem dob Edzettségpróbát.', 'Tended with a Sebgyógyítás or Gyógyítás check (9): while dying it makes no Edzettség check.'], {}, { id: STABILISED, page: '061_03_sebesules' }),
  status('Élőholt', ['A szúrás és a vágás alig árt neki, nem ájul el, és a VÉ-je minden körben helyreáll.', 'Stabs and cuts do it little harm, it does not faint, and its VÉ recovers every round.'], { undead: true }),
  status('Vérzés', ['A kör végén 1 ÉP-t veszít.', 'Loses 1 ÉP at the end of the round.'], (bleeds) => ({ bleeds }), { grades: { min: 1, max: 2 }, question: ['Minden körben (1) vagy kétkörönként (2)?', 'Every round (1) or every second round (2)?'] }),
  status('Sérült pajzs', ['A pajzsa ennyivel kevesebb VÉ-t ad.', 'Its shield gives this much less VÉ.'], (shieldDamage) => ({ shieldDamage }), { id: SHIELD_DAMAGE, page: '066_05_altalanos_manoverek', grades: { min: 1, max: 99 } }),
]
