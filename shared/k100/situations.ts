// The book's szituációk that are checks, as presets.
import type { Phrase } from '../core/phrase'
import type { Side } from '../game/table/schema'
import { JUMP_TABLES, against, byTables, opposed, sideWriter, type Situation } from '../game/table/situations'
import { BOOK } from './catalog/book'

const { call, side } = sideWriter(BOOK)

const FOREST = 'tajtipus-erdos'
const TERRAIN: Phrase = ['A Tájtípust cseréld a helyszínére.', 'Swap the Tájtípus for that of the place.']
const TRAP: Phrase = ['Ügyességgel vagy Emlékezettel is dobható.', 'May also be rolled with Ügyesség or Emlékezet.']
const SECRETS = call('titkos-szervezeti-kultura', { kind: 'normal' })
const JUMP: Phrase = [
  'Edzettséggel is dobható. Az MGT már levonódik a dobásból: a vértet ne számold kétszer.',
  'May also be rolled with Edzettség. MGT already comes off the roll, so do not count armour twice.',
]
const tumble = side('akrobatika', 'ugyesseg')
const sneak = side('lopakodas-rejtozes', 'ugyesseg')
const watch = side('eszleles', 'erzekenyseg')
const run: Side = { ...side(undefined, 'gyorsasag', 'sprint', 'futas'), circumstances: ['travelling'] }

// prettier-ignore
export const SITUATIONS: Situation[] = [
  { name: ['Átverés, hazudozás', 'Lying'], page: 'befolyasolas_modszerei', setup: opposed(side('befolyasolas', 'intelligencia', 'hazudozas'), side('emberismeret', 'intelligencia', 'hazudozas', 'tiszta-fej')) },
  { name: ['Csábítás erővel', 'Seducing by strength'], page: 'befolyasolas_modszerei', setup: opposed(side('befolyasolas', 'ero', 'csabitas'), side('emberismeret', 'onuralom', 'csabitas')) },
  { name: ['Csábítás bájjal', 'Seducing by charm'], page: 'befolyasolas_modszerei', setup: { ...opposed(side('befolyasolas', 'erzekenyseg', 'csabitas'), side('emberismeret', 'onuralom', 'csabitas')), tables: ['looks'] } },
  { name: ['Megfélemlítés', 'Intimidating'], page: 'befolyasolas_modszerei', hint: ['Érzékenységgel is dobható. Nyers erőfitogtatásnál az Erők különbsége a módosító.', 'May also be rolled with Érzékenység. For a show of brute force, the difference in Erő is the modifier.'], setup: opposed(side('befolyasolas', 'intelligencia', 'megfelemlites'), side('emberismeret', 'onuralom', 'megfelemlites', 'hidegver')) },
  { name: ['Kihallgatás', 'Interrogating'], page: 'informacioszerzes_valakitol', hint: ['Érzékenységgel is dobható. A kihallgatottnak a Hazudozás is megfelel.', 'May also be rolled with Érzékenység. For the one questioned, Hazudozás does as well.'], setup: opposed(side('nyomozas', 'intelligencia', 'kihallgatas'), side('emberismeret', 'onuralom', call('kihallgatas', { or: 'hazudozas' }))) },
  { name: ['Ismerem? Régi idők alakja', 'Knowing a name: from history'], page: 'ismerem_mit_tudhatok_rola', setup: against(side('lexikum', 'emlekezet', 'tortenelemismeret')) },
  { name: ['Ismerem? Alvilági alak', 'Knowing a name: the underworld'], page: 'ismerem_mit_tudhatok_rola', setup: against(side('varosi-jartassag', 'emlekezet', 'helyismeret')) },
  { name: ['Ismerem? Alvilági alak, Nyomozással', 'Knowing a name: the underworld, by Nyomozás'], page: 'ismerem_mit_tudhatok_rola', setup: against(side('nyomozas', 'emlekezet', call('helyismeret', { kind: 'normal' }))) },
  { name: ['Ismerem? Bűnszervezet tagja', 'Knowing a name: a gang member'], page: 'ismerem_mit_tudhatok_rola', setup: against(side('varosi-jartassag', 'emlekezet', SECRETS)) },
  { name: ['Ismerem? Bűnszervezet tagja, Nyomozással', 'Knowing a name: a gang member, by Nyomozás'], page: 'ismerem_mit_tudhatok_rola', setup: against(side('nyomozas', 'emlekezet', SECRETS)) },
  { name: ['Ismerem? Nemesi körök', 'Knowing a name: the nobility'], page: 'ismerem_mit_tudhatok_rola', setup: against(side('etikett', 'emlekezet', call('helyismeret', { kind: 'normal' }))) },
  { name: ['Nyomok észrevétele a természetben', 'Spotting tracks in the wild'], page: 'nyomok_nyomkovetes_termeszet', hint: TERRAIN, setup: against(side('termeszetjaras', 'erzekenyseg', 'kereses', FOREST)) },
  { name: ['Nyomok értelmezése a természetben', 'Reading tracks in the wild'], page: 'nyomok_nyomkovetes_termeszet', hint: TERRAIN, setup: against(side('termeszetjaras', 'erzekenyseg', 'nyomolvasas', FOREST)) },
  { name: ['Nyomok követése a természetben', 'Following tracks in the wild'], page: 'nyomok_nyomkovetes_termeszet', hint: TERRAIN, setup: against(side('termeszetjaras', 'erzekenyseg', 'nyomolvasas', FOREST), 12, { then: [9] }) },
  { name: ['Nyomok észrevétele városban', 'Spotting clues in town'], page: 'nyomok_nyomkovetes_varos', setup: against(side('eszleles', 'erzekenyseg', 'kereses')) },
  { name: ['Nyomok értelmezése városban', 'Reading clues in town'], page: 'nyomok_nyomkovetes_varos', hint: ['Pipálj ki egyet: Heraldika, Jogismeret, Pénzügyek vagy Rejtjelfejtő.', 'Tick one of Heraldika, Jogismeret, Pénzügyek and Rejtjelfejtő.'], setup: against(side('nyomozas', 'intelligencia')) },
  { name: ['Passzív észlelés', 'Noticing by chance'], page: 'erzekeles_eszleles_aktiv_passziv', setup: against(watch) },
  { name: ['Aktív észlelés', 'Watching out'], page: 'erzekeles_eszleles_aktiv_passziv', setup: against({ ...watch, circumstances: ['active-watch'] }) },
  { name: ['Lopakodás egy őr mellett', 'Sneaking past a guard'], page: 'lopakodas_rejtozes_es_eszlelese', hint: ['Önuralommal is dobható.', 'May also be rolled with Önuralom.'], setup: opposed(sneak, watch) },
  { name: ['Csoportos lopakodás', 'Sneaking as a group'], page: 'lopakodas_rejtozes_es_eszlelese', setup: against(sneak, 9, { group: 'physical' }) },
  { name: ['Őr mögé lopakodni', 'Creeping up behind a guard'], page: 'lopakodas_rejtozes_es_eszlelese', setup: opposed({ ...sneak, circumstances: ['dead-silence', 'out-of-view', 'within-reach'] }, watch) },
  { name: ['Harcoló mögé lopakodni', 'Creeping up behind a fighter'], page: 'hatbaszurni_harcolot', setup: opposed(sneak, { ...watch, circumstances: ['active-watch'] }) },
  { name: ['Térkép készítése', 'Making a map'], page: 'terkep_keszitese', setup: against(side('kvantikum', 'intelligencia', call('helyismeret', { kind: 'eros' }), 'terkepeszet')) },
  { name: ['Csapda hatástalanítása', 'Disarming a trap'], page: 'csapda_hatatalanitas_szabotalas', hint: TRAP, setup: against(side('csapdaallitas', 'intelligencia', 'szabotor')) },
  { name: ['Mechanikus csapda hatástalanítása', 'Disarming a mechanical trap'], page: 'csapda_hatatalanitas_szabotalas', hint: TRAP, setup: against(side('csapdaallitas', 'intelligencia', 'mechanika', 'szabotor')) },
  { name: ['Szerkezet szabotálása', 'Sabotaging a machine'], page: 'csapda_hatatalanitas_szabotalas', hint: TRAP, setup: against(side('lexikum', 'intelligencia', 'mechanika', 'szabotor')) },
  { name: ['Esés magasból', 'Falling'], page: 'eses_magasbol', hint: ['Edzettséggel is dobható.', 'May also be rolled with Edzettség.'], setup: byTables(tumble, 'fall:3', 12, 'fall', 'ground') },
  { name: ['Lóról leesés', 'Falling off a horse'], page: 'lorol_leeses', hint: ['Sikerrel legfeljebb k6, rontva k6 … 4k6 ÉP a seb.', 'The wound is up to k6 ÉP on a success, and k6 to 4k6 on a failure.'], setup: against(side('akrobatika', 'ugyesseg')) },
  { name: ['Ugrás magasba', 'Jumping up'], page: 'ugras_magasba_tavolba', hint: JUMP, setup: byTables(tumble, 'high-jump:1.5', 9, 'high-jump', ...JUMP_TABLES) },
  { name: ['Ugrás távolba', 'Jumping across'], page: 'ugras_magasba_tavolba', hint: JUMP, setup: byTables(tumble, 'long-jump:4', 9, 'long-jump', ...JUMP_TABLES) },
  { name: ['Hosszú mászás', 'A long climb'], page: 'maszas_osszetett_pelda', setup: against(side('maszas', 'ugyesseg'), 15, { then: [12] }) },
  { name: ['Menekülés, üldözés', 'A chase'], page: 'menekules_uldozes_futas', setup: opposed(run, run) },
  { name: ['Ki mozdul elsőnek?', 'Who moves first?'], page: 'ki_mozdul_elsonek', setup: opposed(side(undefined, 'gyorsasag', 'sprint'), side(undefined, 'gyorsasag', 'sprint')) },
]
