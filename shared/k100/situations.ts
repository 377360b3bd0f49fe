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

const FOREST = 'tajtipus-erdos'
const SECRET_SOCIETY = call('titkos-szervezeti-kultura', { kind: 'normal' })
const acrobatics = side('akrobatika', 'ugyesseg')
const sneaking = side('lopakodas-rejtozes', 'ugyesseg')
const noticing = side('eszleles', 'erzekenyseg')
const sprinting: Side = { ...side(undefined, 'gyorsasag', 'sprint', 'futas'), circumstances: ['travelling'] }

export const SITUATIONS: Situation[] = defineSituations(texts, {
  lying: {
    page: 'befolyasolas_modszerei',
    setup: opposed(
      side('befolyasolas', 'intelligencia', 'hazudozas'),
      side('emberismeret', 'intelligencia', 'hazudozas', 'tiszta-fej'),
    ),
  },
  'seducing-by-strength': {
    page: 'befolyasolas_modszerei',
    setup: opposed(side('befolyasolas', 'ero', 'csabitas'), side('emberismeret', 'onuralom', 'csabitas')),
  },
  'seducing-by-charm': {
    page: 'befolyasolas_modszerei',
    setup: {
      ...opposed(side('befolyasolas', 'erzekenyseg', 'csabitas'), side('emberismeret', 'onuralom', 'csabitas')),
      tables: ['looks'],
    },
  },
  intimidating: {
    page: 'befolyasolas_modszerei',
    setup: opposed(
      side('befolyasolas', 'intelligencia', 'megfelemlites'),
      side('emberismeret', 'onuralom', 'megfelemlites', 'hidegver'),
    ),
  },
  interrogating: {
    page: 'informacioszerzes_valakitol',
    setup: opposed(
      side('nyomozas', 'intelligencia', 'kihallgatas'),
      side('emberismeret', 'onuralom', call('kihallgatas', { or: 'hazudozas' })),
    ),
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
    setup: against(side('nyomozas', 'emlekezet', call('helyismeret', { kind: 'normal' }))),
  },
  'knowing-name-gang-member': {
    page: 'ismerem_mit_tudhatok_rola',
    setup: against(side('varosi-jartassag', 'emlekezet', SECRET_SOCIETY)),
  },
  'knowing-name-gang-member-by-nyomozas': {
    page: 'ismerem_mit_tudhatok_rola',
    setup: against(side('nyomozas', 'emlekezet', SECRET_SOCIETY)),
  },
  'knowing-name-nobility': {
    page: 'ismerem_mit_tudhatok_rola',
    setup: against(side('etikett', 'emlekezet', call('helyismeret', { kind: 'normal' }))),
  },
  'spotting-tracks-in-wild': {
    page: 'nyomok_nyomkovetes_termeszet',
    setup: against(side('termeszetjaras', 'erzekenyseg', 'kereses', FOREST)),
  },
  'reading-tracks-in-wild': {
    page: 'nyomok_nyomkovetes_termeszet',
    setup: against(side('termeszetjaras', 'erzekenyseg', 'nyomolvasas', FOREST)),
  },
  'following-tracks-in-wild': {
    page: 'nyomok_nyomkovetes_termeszet',
    setup: against(side('termeszetjaras', 'erzekenyseg', 'nyomolvasas', FOREST), 12, { then: [9] }),
  },
  'spotting-clues-in-town': {
    page: 'nyomok_nyomkovetes_varos',
    setup: against(side('eszleles', 'erzekenyseg', 'kereses')),
  },
  'reading-clues-in-town': { page: 'nyomok_nyomkovetes_varos', setup: against(side('nyomozas', 'intelligencia')) },
  'noticing-by-chance': { page: 'erzekeles_eszleles_aktiv_passziv', setup: against(noticing) },
  'watching-out': {
    page: 'erzekeles_eszleles_aktiv_passziv',
    setup: against({ ...noticing, circumstances: ['active-watch'] }),
  },
  'sneaking-past-guard': { page: 'lopakodas_rejtozes_es_eszlelese', setup: opposed(sneaking, noticing) },
  'sneaking-as-group': { page: 'lopakodas_rejtozes_es_eszlelese', setup: against(sneaking, 9, { group: 'physical' }) },
  'creeping-up-behind-guard': {
    page: 'lopakodas_rejtozes_es_eszlelese',
    setup: opposed({ ...sneaking, circumstances: ['dead-silence', 'out-of-view', 'within-reach'] }, noticing),
  },
  'creeping-up-behind-fighter': {
    page: 'hatbaszurni_harcolot',
    setup: opposed(sneaking, { ...noticing, circumstances: ['active-watch'] }),
  },
  'making-map': {
    page: 'terkep_keszitese',
    setup: against(side('kvantikum', 'intelligencia', call('helyismeret', { kind: 'eros' }), 'terkepeszet')),
  },
  'disarming-trap': {
    page: 'csapda_hatatalanitas_szabotalas',
    setup: against(side('csapdaallitas', 'intelligencia', 'szabotor')),
  },
  'disarming-mechanical-trap': {
    page: 'csapda_hatatalanitas_szabotalas',
    setup: against(side('csapdaallitas', 'intelligencia', 'mechanika', 'szabotor')),
  },
  'sabotaging-machine': {
    page: 'csapda_hatatalanitas_szabotalas',
    setup: against(side('lexikum', 'intelligencia', 'mechanika', 'szabotor')),
  },
  falling: { page: 'eses_magasbol', setup: byTables(acrobatics, 'fall:3', 12, 'fall', 'ground') },
  'falling-off-horse': { page: 'lorol_leeses', setup: against(side('akrobatika', 'ugyesseg')) },
  'jumping-up': {
    page: 'ugras_magasba_tavolba',
    setup: byTables(acrobatics, 'high-jump:1.5', 9, 'high-jump', ...JUMP_TABLES),
  },
  'jumping-across': {
    page: 'ugras_magasba_tavolba',
    setup: byTables(acrobatics, 'long-jump:4', 9, 'long-jump', ...JUMP_TABLES),
  },
  'long-climb': { page: 'maszas_osszetett_pelda', setup: against(side('maszas', 'ugyesseg'), 15, { then: [12] }) },
  chase: { page: 'menekules_uldozes_futas', setup: opposed(sprinting, sprinting) },
  'who-moves-first': {
    page: 'ki_mozdul_elsonek',
    setup: opposed(side(undefined, 'gyorsasag', 'sprint'), side(undefined, 'gyorsasag', 'sprint')),
  },
})
