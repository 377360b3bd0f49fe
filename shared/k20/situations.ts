// The book's szituációk that are checks, as presets.
import type { Side } from '../game/table/schema'
import {
  JUMP_TABLES,
  against,
  byTables,
  defineSituations,
  opposed,
  sideWriter,
  type Situation,
} from '../game/table/situations'
import { BOOK } from './catalog/book'
import texts from './data/situations.json'

const { call, side } = sideWriter(BOOK)
const normalLink = (id: string): Side['called'][number] => call(id, { kind: 'normal' })
const erosLink = (id: string): Side['called'][number] => call(id, { kind: 'eros' })

const FOREST = 'tajtipus-erdos'
const TRACKING = 'nyomolvasas-eltuntetes'
const SEARCHING = 'kereses-rejtes'

const sneaking = side('lopakodas-rejtozes', 'ugyesseg')
const noticing = side('eszleles', 'erzekenyseg')
const watchingActively: Side = { ...noticing, circumstances: ['active-watch'] }
const tracking = side('termeszetjaras', 'erzekenyseg', TRACKING, FOREST)
const questioning = opposed(
  side('nyomozas', 'intelligencia', 'kihallgatas'),
  side('emberismeret', 'onuralom', call('kihallgatas', { or: 'hazudozas' })),
)
const resistingCharm = side('emberismeret', 'onuralom', 'csabitas')
const crafting = side('kezmuvesseg', 'ugyesseg', 'hamisitas')
const sprinting: Side = { ...side(undefined, 'gyorsasag', 'sprint', 'futas'), circumstances: ['travelling'] }
const longRunning = side(undefined, 'edzettseg', 'futas', 'kitartas')
/** The pages on falls and jumps add armour to the target, so it costs no Hátrány as well. */
const acrobatics: Side = { ...side('akrobatika', 'ugyesseg'), physical: false }

export const SITUATIONS: Situation[] = defineSituations(texts, {
  lying: {
    page: 'befolyasolas_modszerei',
    setup: {
      ...opposed(
        side('befolyasolas', 'intelligencia', 'hazudozas'),
        side('emberismeret', 'intelligencia', 'hazudozas'),
      ),
      tables: ['acting'],
    },
  },
  'seducing-by-strength': {
    page: 'befolyasolas_modszerei',
    setup: { ...opposed(side('befolyasolas', 'ero', 'csabitas'), resistingCharm), tables: ['acting'] },
  },
  'seducing-by-charm': {
    page: 'befolyasolas_modszerei',
    setup: { ...opposed(side('befolyasolas', 'erzekenyseg', 'csabitas'), resistingCharm), tables: ['looks', 'acting'] },
  },
  intimidating: {
    page: 'befolyasolas_modszerei',
    setup: {
      ...opposed(
        side('befolyasolas', 'intelligencia', 'megfelemlites'),
        side('emberismeret', 'onuralom', 'megfelemlites'),
      ),
      tables: ['acting'],
    },
  },
  'charming-by-song-performance': {
    page: 'eneklessel_bajolas',
    setup: against(side('eloadomuveszet', 'erzekenyseg', 'enekles')),
  },
  'charming-by-song-seduction': {
    page: 'eneklessel_bajolas',
    setup: against(side('befolyasolas', 'intelligencia', 'csabitas')),
  },
  interrogating: { page: 'informacioszerzes_valakitol', setup: { ...questioning, tables: ['acting'] } },
  'long-interrogation': {
    page: 'informacioszerzes_valakitol',
    setup: { ...questioning, series: 3, tables: ['acting'] },
  },
  'knowing-name-from-history': {
    page: 'ismerem_mit_tudhatok_rola',
    setup: against(side('lexikum', 'emlekezet', 'tortenelemismeret')),
  },
  'knowing-name-underworld': {
    page: 'ismerem_mit_tudhatok_rola',
    setup: against(side('varosi-jartassag', 'emlekezet', 'helyismeret')),
  },
  'knowing-name-underworld-by-nyomozas': {
    page: 'ismerem_mit_tudhatok_rola',
    setup: against(side('nyomozas', 'emlekezet', 'helyismeret')),
  },
  'knowing-name-gang-member': {
    page: 'ismerem_mit_tudhatok_rola',
    setup: against(side('varosi-jartassag', 'emlekezet', normalLink('titkos-szervezet'))),
  },
  'knowing-name-gang-member-by-nyomozas': {
    page: 'ismerem_mit_tudhatok_rola',
    setup: against(side('nyomozas', 'emlekezet', 'titkos-szervezet')),
  },
  'knowing-name-nobility': {
    page: 'ismerem_mit_tudhatok_rola',
    setup: against(side('etikett', 'emlekezet', 'helyismeret')),
  },
  'reading-lips': {
    page: 'beszed_szajrol_olvasasa',
    setup: { ...against(side(undefined, 'erzekenyseg', 'szajrol-olvasas'), 7), tables: ['lips'] },
  },
  'training-domestic-animal': {
    page: 'allat_bestia_idomitasa',
    setup: byTables(side('befolyasolas', 'erzekenyseg', 'haziallatok-idomitasa'), 'breaking-in', 9, 'training'),
  },
  'training-wild-animal': {
    page: 'allat_bestia_idomitasa',
    setup: byTables(side('befolyasolas', 'erzekenyseg', 'vadallat-idomitasa'), 'guarding', 12, 'training'),
  },

  'noticing-by-chance': { page: 'erzekeles_eszleles_aktiv_passziv', setup: against(noticing) },
  'watching-out': { page: 'erzekeles_eszleles_aktiv_passziv', setup: against(watchingActively) },
  'making-sense-of-what-was-seen': {
    page: 'erzekeles_eszleles_aktiv_passziv',
    setup: against(side('nyomozas', 'intelligencia')),
  },
  'spotting-tracks-in-wild': {
    page: 'nyomok_nyomkovetes_termeszet',
    setup: against(side('termeszetjaras', 'erzekenyseg', SEARCHING, FOREST)),
  },
  'reading-tracks-in-wild': { page: 'nyomok_nyomkovetes_termeszet', setup: against(tracking) },
  'following-tracks-in-wild': { page: 'nyomok_nyomkovetes_termeszet', setup: against(tracking, 12, { then: [9] }) },
  'following-covered-tracks': {
    page: 'nyomok_nyomkovetes_termeszet',
    setup: opposed(tracking, side('termeszetjaras', 'intelligencia', TRACKING, FOREST)),
  },
  'spotting-clues-in-town': {
    page: 'nyomok_nyomkovetes_varos',
    setup: against(side('eszleles', 'erzekenyseg', SEARCHING)),
  },
  'reading-clues-in-town': {
    page: 'nyomok_nyomkovetes_varos',
    setup: { ...against(side('nyomozas', 'intelligencia', 'heraldika')), tables: ['acting'] },
  },
  'searching-for-hidden-thing': {
    page: 'nyomok_nyomkovetes_varos',
    setup: opposed(side('eszleles', 'erzekenyseg', SEARCHING), side('eszleles', 'intelligencia', SEARCHING)),
  },
  'sneaking-past-guard': { page: 'lopakodas_rejtozes_es_eszlelese', setup: opposed(sneaking, noticing) },
  'hiding-from-group': {
    page: 'lopakodas_rejtozes_es_eszlelese',
    setup: opposed(side('lopakodas-rejtozes', 'onuralom'), { ...noticing, circumstances: ['many-watchers'] }),
  },
  'sneaking-as-group': { page: 'lopakodas_rejtozes_es_eszlelese', setup: against(sneaking, 12, { group: 'physical' }) },
  'creeping-up-behind-guard': {
    page: 'orvtamadas_harcon_kivul',
    setup: opposed({ ...sneaking, circumstances: ['dead-silence', 'out-of-view', 'within-reach'] }, noticing),
  },
  'creeping-up-behind-fighter': { page: 'orvtamadas_harcolo_ellenfelre', setup: opposed(sneaking, watchingActively) },
  'picking-pocket': { page: 'lopas_kirablas', setup: opposed(side('lopas', 'ugyesseg'), noticing) },
  'spotting-bodyguard-in-crowd': { page: 'lopas_kirablas', setup: against(watchingActively) },

  'making-or-reading-map': {
    page: 'terkep_keszitese_ertelmezes',
    setup: against(side('kvantikum', 'intelligencia', erosLink('helyismeret'), 'terkepeszet')),
  },
  'disarming-trap': { page: 'csapda_hatatalanitas_szabotalas', setup: against(side('csapdaallitas', 'intelligencia')) },
  'disarming-mechanical-trap': {
    page: 'csapda_hatatalanitas_szabotalas',
    setup: against(side('csapdaallitas', 'intelligencia', 'mechanika')),
  },
  'sabotaging-machine': {
    page: 'csapda_hatatalanitas_szabotalas',
    setup: against(side('lexikum', 'intelligencia', 'mechanika')),
  },
  'forging-against-appraiser': {
    page: 'hamisitas_es_felismerese',
    setup: opposed(
      side('kepzomuveszet', 'erzekenyseg', 'hamisitas', normalLink('kulturkor'), normalLink('festeszet')),
      side('ertekbecsles', 'intelligencia', 'hamisitas', normalLink('kulturkor'), 'festeszet'),
    ),
  },
  'forging-against-connoisseur': {
    page: 'hamisitas_es_felismerese',
    setup: opposed(
      side('kepzomuveszet', 'erzekenyseg', 'hamisitas', 'kulturkor', 'festeszet'),
      side('muveszetismeret', 'intelligencia', 'hamisitas', erosLink('kulturkor'), erosLink('festeszet')),
    ),
  },
  'forging-against-craftsman': { page: 'hamisitas_es_felismerese', setup: opposed(crafting, crafting) },

  'leaping-clear-of-cart': {
    page: 'elugrani_lovaskocsi_elol',
    setup: byTables(side('akrobatika', 'gyorsasag'), 'cart:4', 12, 'cart'),
  },
  'dodging-shot': { page: 'loveskiteres', setup: against(side('akrobatika', 'gyorsasag', 'loveskiteres-fejlesztese')) },
  falling: { page: 'eses_magasbol', setup: byTables(acrobatics, 'fall:4', 9, 'fall', 'ground', 'fall-armour') },
  'staying-in-saddle-when-hit': {
    page: 'hatasrol_leeses',
    setup: byTables(side('lovaglas', 'onuralom', 'hatas'), 'light-wound', 9, 'wound'),
  },
  'falling-off-mount': {
    page: 'hatasrol_leeses',
    setup: byTables(acrobatics, 'at-a-walk', 9, 'gait', 'ground', 'fall-armour'),
  },
  'walking-tightrope': {
    page: 'koteltanc',
    setup: against(side('akrobatika', 'onuralom'), 6, { tables: ['wind', 'depth'] }),
  },
  'jumping-up': {
    page: 'ugras_magasba_tavolba',
    setup: byTables(acrobatics, 'high-jump:1.5', 9, 'high-jump', ...JUMP_TABLES),
  },
  'jumping-across': {
    page: 'ugras_magasba_tavolba',
    setup: byTables(acrobatics, 'long-jump:4', 9, 'long-jump', ...JUMP_TABLES),
  },
  'long-climb': { page: 'maszas_osszetett_pelda', setup: against(side('maszas', 'ugyesseg'), 15, { then: [12] }) },
  'panic-on-wall': { page: 'maszas_osszetett_pelda', setup: against(side(undefined, 'onuralom'), 5) },
  'catching-hold': {
    page: 'maszas_osszetett_pelda',
    setup: against({ ...side('maszas', 'edzettseg'), circumstances: ['catching-hold'] }, 15),
  },
  'short-chase': { page: 'menekules_uldozes_futas', setup: opposed(sprinting, sprinting) },
  'long-chase': { page: 'menekules_uldozes_futas', setup: opposed(longRunning, longRunning) },
  'who-moves-first': {
    page: 'ki_mozdul_elsonek',
    setup: opposed(side(undefined, 'gyorsasag'), side(undefined, 'gyorsasag')),
  },
})
