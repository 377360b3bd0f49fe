// The book's szituációk that are checks, as presets.
import type { Phrase } from '../core/phrase'
import type { Side } from '../game/table/schema'
import { against, opposed, sideWriter, type Situation } from '../game/table/situations'
import { BOOK } from './catalog/book'

const { call, side } = sideWriter(BOOK)
const normal = (id: string): Side['called'][number] => call(id, { kind: 'normal' })
const eros = (id: string): Side['called'][number] => call(id, { kind: 'eros' })

const FOREST = 'tajtipus-erdos'
const TRACKING = 'nyomolvasas-eltuntetes'
const SEARCHING = 'kereses-rejtes'
const TERRAIN: Phrase = ['A Tájtípust cseréld a helyszínére.', 'Swap the Tájtípus for that of the place.']
const TRAP: Phrase = ['Ügyességgel vagy Emlékezettel is dobható.', 'May also be rolled with Ügyesség or Emlékezet.']
const ART: Phrase = [
  'Ha nem kép a mű, a Festészetet cseréld Kalligráfiára vagy Szobrászatra.',
  'If the work is no painting, swap Festészet for Kalligráfia or Szobrászat.',
]
const jump = (hu: string, en: string): Phrase => [
  `A hat nehézség: ${hu} méter. A célszám helyből 3–6-tal, teherrel 1–6-tal, vértben 1–9-cel nő. Edzettséggel is dobható.`,
  `The six difficulties are ${en} metres. The target rises by 3–6 without a run-up, 1–6 with a load and 1–9 in armour. May also be rolled with Edzettség.`,
]

const sneak = side('lopakodas-rejtozes', 'ugyesseg')
const watch = side('eszleles', 'erzekenyseg')
const alert: Side = { ...watch, circumstances: ['active-watch'] }
const tracking = side('termeszetjaras', 'erzekenyseg', TRACKING, FOREST)
const questioning = opposed(
  side('nyomozas', 'intelligencia', 'kihallgatas'),
  side('emberismeret', 'onuralom', call('kihallgatas', { or: 'hazudozas' })),
)
const resistCharm = side('emberismeret', 'onuralom', 'csabitas')
const crafting = side('kezmuvesseg', 'ugyesseg', 'hamisitas')
const run: Side = { ...side(undefined, 'gyorsasag', 'sprint', 'futas'), circumstances: ['travelling'] }
const endure = side(undefined, 'edzettseg', 'futas', 'kitartas')
/** The pages on falls and jumps add armour to the target, so it costs no Hátrány as well. */
const tumble: Side = { ...side('akrobatika', 'ugyesseg'), physical: false }

// prettier-ignore
export const SITUATIONS: Situation[] = [
  { name: ['Átverés, hazudozás', 'Lying'], page: 'befolyasolas_modszerei', setup: opposed(side('befolyasolas', 'intelligencia', 'hazudozas'), side('emberismeret', 'intelligencia', 'hazudozas')) },
  { name: ['Csábítás erővel', 'Seducing by strength'], page: 'befolyasolas_modszerei', setup: opposed(side('befolyasolas', 'ero', 'csabitas'), resistCharm) },
  { name: ['Csábítás bájjal', 'Seducing by charm'], page: 'befolyasolas_modszerei', hint: ['A szépség -3 és +3 közti módosítót ér.', 'Looks are worth a modifier of -3 to +3.'], setup: opposed(side('befolyasolas', 'erzekenyseg', 'csabitas'), resistCharm) },
  { name: ['Megfélemlítés', 'Intimidating'], page: 'befolyasolas_modszerei', hint: ['Érzékenységgel is dobható. Nyers erőfitogtatásnál az Erők különbsége a módosító.', 'May also be rolled with Érzékenység. For a show of brute force, the difference in Erő is the modifier.'], setup: opposed(side('befolyasolas', 'intelligencia', 'megfelemlites'), side('emberismeret', 'onuralom', 'megfelemlites')) },
  { name: ['Bájolás énekkel: az előadás', 'Charming by song: the performance'], page: 'eneklessel_bajolas', hint: ['Ha a dal sikerül, jöhet a csábítás próbája.', 'If the song goes well, the seduction is rolled next.'], setup: against(side('eloadomuveszet', 'erzekenyseg', 'enekles')) },
  { name: ['Bájolás énekkel: a csábítás', 'Charming by song: the seduction'], page: 'eneklessel_bajolas', hint: ['Az Éneklés itt egyik félnek sem segít.', 'Éneklés helps neither side here.'], setup: against(side('befolyasolas', 'intelligencia', 'csabitas')) },
  { name: ['Kihallgatás', 'Interrogating'], page: 'informacioszerzes_valakitol', hint: ['Érzékenységgel is dobható. A kihallgatottnak a Hazudozás is megfelel.', 'May also be rolled with Érzékenység. For the one questioned, Hazudozás does as well.'], setup: questioning },
  { name: ['Hosszú kihallgatás', 'A long interrogation'], page: 'informacioszerzes_valakitol', hint: ['Minél tovább tart a faggatás, annál több dobás kell.', 'The longer the questioning, the more rolls it takes.'], setup: { ...questioning, series: 3 } },
  { name: ['Ismerem? Régi idők alakja', 'Knowing a name: from history'], page: 'ismerem_mit_tudhatok_rola', setup: against(side('lexikum', 'emlekezet', 'tortenelemismeret')) },
  { name: ['Ismerem? Alvilági alak', 'Knowing a name: the underworld'], page: 'ismerem_mit_tudhatok_rola', setup: against(side('varosi-jartassag', 'emlekezet', 'helyismeret')) },
  { name: ['Ismerem? Alvilági alak, Nyomozással', 'Knowing a name: the underworld, by Nyomozás'], page: 'ismerem_mit_tudhatok_rola', setup: against(side('nyomozas', 'emlekezet', 'helyismeret')) },
  { name: ['Ismerem? Bűnszervezet tagja', 'Knowing a name: a gang member'], page: 'ismerem_mit_tudhatok_rola', setup: against(side('varosi-jartassag', 'emlekezet', normal('titkos-szervezet'))) },
  { name: ['Ismerem? Bűnszervezet tagja, Nyomozással', 'Knowing a name: a gang member, by Nyomozás'], page: 'ismerem_mit_tudhatok_rola', setup: against(side('nyomozas', 'emlekezet', 'titkos-szervezet')) },
  { name: ['Ismerem? Nemesi körök', 'Knowing a name: the nobility'], page: 'ismerem_mit_tudhatok_rola', hint: ['A Helyismerettől el is tekinthetsz.', 'You may waive Helyismeret.'], setup: against(side('etikett', 'emlekezet', 'helyismeret')) },
  { name: ['Szájról olvasás', 'Reading lips'], page: 'beszed_szajrol_olvasasa', hint: ['A célszám messzebbről 8, ha nehéz kivenni a szájat, 9, ha alig látszik, 10. Ennél rosszabb helyzetben nincs dobás.', 'The target is 8 from further off, 9 if the lips are hard to make out and 10 if they barely show. In worse conditions there is no roll.'], setup: against(side(undefined, 'erzekenyseg', 'szajrol-olvasas'), 7) },
  { name: ['Háziállat idomítása', 'Training a domestic animal'], page: 'allat_bestia_idomitasa', hint: ['Egyszerű vezényszó 6, apportírozás 9, őrzés vagy harc 12, helytállás veszélyben 15.', 'A simple command is 6, fetching 9, guarding or fighting 12, and standing firm in danger 15.'], setup: against(side('befolyasolas', 'erzekenyseg', 'haziallatok-idomitasa'), 9) },
  { name: ['Vadállat idomítása', 'Training a wild animal'], page: 'allat_bestia_idomitasa', hint: ['Az adott fajra szóló fortély kell. Ló betörése 9, ragadozó megszelídítése 12, természetfeletti lényé 18.', 'It takes the fortély for that species. Breaking a horse is 9, taming a predator 12, and a supernatural creature 18.'], setup: against(side('befolyasolas', 'erzekenyseg', 'vadallat-idomitasa')) },

  { name: ['Passzív észlelés', 'Noticing by chance'], page: 'erzekeles_eszleles_aktiv_passziv', setup: against(watch) },
  { name: ['Aktív észlelés', 'Watching out'], page: 'erzekeles_eszleles_aktiv_passziv', setup: against(alert) },
  { name: ['A látottak megértése', 'Making sense of what was seen'], page: 'erzekeles_eszleles_aktiv_passziv', setup: against(side('nyomozas', 'intelligencia')) },
  { name: ['Nyomok észrevétele a természetben', 'Spotting tracks in the wild'], page: 'nyomok_nyomkovetes_termeszet', hint: TERRAIN, setup: against(side('termeszetjaras', 'erzekenyseg', SEARCHING, FOREST)) },
  { name: ['Nyomok értelmezése a természetben', 'Reading tracks in the wild'], page: 'nyomok_nyomkovetes_termeszet', hint: TERRAIN, setup: against(tracking) },
  { name: ['Nyomok követése a természetben', 'Following tracks in the wild'], page: 'nyomok_nyomkovetes_termeszet', hint: TERRAIN, setup: against(tracking, 12, { then: [9] }) },
  { name: ['Leplezett nyomok követése', 'Following covered tracks'], page: 'nyomok_nyomkovetes_termeszet', hint: TERRAIN, setup: opposed(tracking, side('termeszetjaras', 'intelligencia', TRACKING, FOREST)) },
  { name: ['Nyomok észrevétele városban', 'Spotting clues in town'], page: 'nyomok_nyomkovetes_varos', setup: against(side('eszleles', 'erzekenyseg', SEARCHING)) },
  { name: ['Nyomok értelmezése városban', 'Reading clues in town'], page: 'nyomok_nyomkovetes_varos', hint: ['A nyomtól függően a Heraldika helyére Jogismeret, Pénzügyek vagy Rejtjelfejtő kerülhet; rejtjelre Kvantikum is dobható.', 'Depending on the clue, Jogismeret, Pénzügyek or Rejtjelfejtő takes the place of Heraldika; a cipher may also be tried with Kvantikum.'], setup: against(side('nyomozas', 'intelligencia', 'heraldika')) },
  { name: ['Elrejtett tárgy keresése', 'Searching for a hidden thing'], page: 'nyomok_nyomkovetes_varos', hint: ['A másik fél az, aki eldugta.', 'The other side is whoever hid it.'], setup: opposed(side('eszleles', 'erzekenyseg', SEARCHING), side('eszleles', 'intelligencia', SEARCHING)) },
  { name: ['Lopakodás egy őr mellett', 'Sneaking past a guard'], page: 'lopakodas_rejtozes_es_eszlelese', hint: ['Önuralommal is dobható. 10–15 méterre szól; 6–9 méteren -3, 16–20 méteren +3, azon túl +6 a módosító.', 'May also be rolled with Önuralom. This is for 10–15 metres; the modifier is -3 at 6–9 metres, +3 at 16–20 and +6 beyond.'], setup: opposed(sneak, watch) },
  { name: ['Rejtőzés egy csoport elől', 'Hiding from a group'], page: 'lopakodas_rejtozes_es_eszlelese', hint: ['A csoportból az dob, akinek a legjobb az Észlelése.', 'The one with the best Észlelés rolls for the group.'], setup: opposed(side('lopakodas-rejtozes', 'onuralom'), { ...watch, circumstances: ['many-watchers'] }) },
  { name: ['Csoportos lopakodás', 'Sneaking as a group'], page: 'lopakodas_rejtozes_es_eszlelese', setup: against(sneak, 12, { group: 'physical' }) },
  { name: ['Őr mögé lopakodni', 'Creeping up behind a guard'], page: 'orvtamadas_harcon_kivul', hint: ['Sikerrel Orvtámadás jár. Ha csak az utolsó lépésnél bukik le, Hátulról támadhat.', 'A success earns an Orvtámadás. One who is noticed only at the last step still attacks from behind.'], setup: opposed({ ...sneak, circumstances: ['dead-silence', 'out-of-view', 'within-reach'] }, watch) },
  { name: ['Harcoló mögé lopakodni', 'Creeping up behind a fighter'], page: 'orvtamadas_harcolo_ellenfelre', hint: ['Előbb egy társnak sikeres Terelés kell. Körkörös harc ellen nem megy.', 'A companion must first succeed at Terelés. It does not work against Körkörös harc.'], setup: opposed(sneak, alert) },
  { name: ['Zsebmetszés', 'Picking a pocket'], page: 'lopas_kirablas', hint: ['Az áldozat és minden kísérője külön dob, akár Intelligenciával. Aki őrködik, aktívan figyel.', 'The victim and each escort roll apart, with Intelligencia if they like. One on guard is actively watching.'], setup: opposed(side('lopas', 'ugyesseg'), watch) },
  { name: ['Testőr kiszúrása a tömegben', 'Spotting a bodyguard in a crowd'], page: 'lopas_kirablas', setup: against(alert) },

  { name: ['Térkép készítése, olvasása', 'Making or reading a map'], page: 'terkep_keszitese_ertelmezes', setup: against(side('kvantikum', 'intelligencia', eros('helyismeret'), 'terkepeszet')) },
  { name: ['Csapda hatástalanítása', 'Disarming a trap'], page: 'csapda_hatatalanitas_szabotalas', hint: TRAP, setup: against(side('csapdaallitas', 'intelligencia')) },
  { name: ['Mechanikus csapda hatástalanítása', 'Disarming a mechanical trap'], page: 'csapda_hatatalanitas_szabotalas', hint: TRAP, setup: against(side('csapdaallitas', 'intelligencia', 'mechanika')) },
  { name: ['Szerkezet szabotálása', 'Sabotaging a machine'], page: 'csapda_hatatalanitas_szabotalas', hint: TRAP, setup: against(side('lexikum', 'intelligencia', 'mechanika')) },
  { name: ['Hamisítás becsüs ellen', 'Forging against an appraiser'], page: 'hamisitas_es_felismerese', hint: ART, setup: opposed(side('kepzomuveszet', 'erzekenyseg', 'hamisitas', normal('kulturkor'), normal('festeszet')), side('ertekbecsles', 'intelligencia', 'hamisitas', normal('kulturkor'), 'festeszet')) },
  { name: ['Hamisítás műértő ellen', 'Forging against a connoisseur'], page: 'hamisitas_es_felismerese', hint: ART, setup: opposed(side('kepzomuveszet', 'erzekenyseg', 'hamisitas', 'kulturkor', 'festeszet'), side('muveszetismeret', 'intelligencia', 'hamisitas', eros('kulturkor'), eros('festeszet'))) },
  { name: ['Hamisítás mesterember ellen', 'Forging against a craftsman'], page: 'hamisitas_es_felismerese', hint: ['A Tulajdonságot a KM választja. Mindkét oldalon pipáld ki a mesterség Kézműves fortélyát.', "The KM picks the attribute. Tick the trade's Kézműves fortély on both sides."], setup: opposed(crafting, crafting) },

  { name: ['Elugrás kocsi elől', 'Leaping clear of a cart'], page: 'elugrani_lovaskocsi_elol', hint: ['Ha 6 méterről látja meg, a célszám 6; minden méterrel közelebbről 3-mal több.', 'The target is 6 if it is seen 6 metres away, and 3 more for each metre closer.'], setup: against(side('akrobatika', 'gyorsasag')) },
  { name: ['Lövéskitérés', 'Dodging a shot'], page: 'loveskiteres', hint: ['A célszám a fegyvertől és a távolságtól függ; a táblázatok a 073. oldalon vannak.', 'The target depends on the weapon and the distance; the tables are on page 073.'], setup: against(side('akrobatika', 'gyorsasag', 'loveskiteres-fejlesztese')) },
  { name: ['Esés magasból', 'Falling'], page: 'eses_magasbol', hint: ['A célszám 1-től 15 méterig: 5, 6, 8, 9, 11, 12, 15, 16, 17, 18, 19, 21, 23, 25, 27. Ehhez jön a talaj (-6 … +3) és a vért (+1 … +6). Edzettséggel is dobható.', 'The target from 1 to 15 metres: 5, 6, 8, 9, 11, 12, 15, 16, 17, 18, 19, 21, 23, 25, 27. Add the ground (-6 to +3) and armour (+1 to +6). May also be rolled with Edzettség.'], setup: against(tumble, 9) },
  { name: ['Nyeregben maradás sebesülten', 'Staying in the saddle when hit'], page: 'hatasrol_leeses', hint: ['A célszám 6–10 ÉP-s sebnél 9, 11–15 ÉP-nél 12, afölött 15.', 'The target is 9 for a wound of 6–10 ÉP, 12 for 11–15 ÉP and 15 above that.'], setup: against(side('lovaglas', 'onuralom', 'hatas'), 9) },
  { name: ['Hátasról leesés', 'Falling off a mount'], page: 'hatasrol_leeses', hint: ['A célszám lépésben 9, ügetésben 15, vágtában 18; ehhez jön a talaj (-6 … +3) és a vért (+1 … +6). A sebzés sikerrel k20-10 SP, rontva k20, k20+5 vagy k20+15 SP.', 'The target is 9 at a walk, 15 at a trot and 18 at a gallop, plus the ground (-6 to +3) and armour (+1 to +6). The damage is k20-10 SP on a success, and k20, k20+5 or k20+15 SP on a failure.'], setup: against(tumble, 9) },
  { name: ['Kötéltánc', 'Walking a tightrope'], page: 'koteltanc', hint: ['Ügyességgel is dobható. A célszám szélben 3-mal, erős szélben 6-tal, halálos mélység fölött további 3-mal nő.', 'May also be rolled with Ügyesség. The target rises by 3 in wind or 6 in strong wind, and by 3 more over a deadly drop.'], setup: against(side('akrobatika', 'onuralom'), 6) },
  { name: ['Ugrás magasba', 'Jumping up'], page: 'ugras_magasba_tavolba', hint: jump('1; 1,5; 2; 2,5; 3 és 4', '1, 1.5, 2, 2.5, 3 and 4'), setup: against(tumble, 9) },
  { name: ['Ugrás távolba', 'Jumping across'], page: 'ugras_magasba_tavolba', hint: jump('2, 4, 6, 8, 9 és 11', '2, 4, 6, 8, 9 and 11'), setup: against(tumble, 9) },
  { name: ['Hosszú mászás', 'A long climb'], page: 'maszas_osszetett_pelda', hint: ['Igazán hosszú úton Edzettséggel kell dobni.', 'A really long way up is rolled with Edzettség.'], setup: against(side('maszas', 'ugyesseg'), 15, { then: [12] }) },
  { name: ['Pánik a falon', 'Panic on the wall'], page: 'maszas_osszetett_pelda', setup: against(side(undefined, 'onuralom'), 5) },
  { name: ['Megkapaszkodás', 'Catching hold'], page: 'maszas_osszetett_pelda', hint: ['A célszám az elrontott mászásé. Módosítóként Erő költhető rá, 0-ig; percenként 1 tér vissza.', 'The target is that of the failed climb. Erő may be spent as a modifier, down to 0; 1 comes back each minute.'], setup: against({ ...side('maszas', 'edzettseg'), circumstances: ['catching-hold'] }, 15) },
  { name: ['Menekülés, rövid futás', 'A short chase'], page: 'menekules_uldozes_futas', setup: opposed(run, run) },
  { name: ['Hosszú üldözés', 'A long chase'], page: 'menekules_uldozes_futas', hint: ['Felváltva dobjátok ezt és a rövid futást. Az üldöző minden győzelme 1-gyel csökkenti, veresége 1-gyel növeli a KM adta távolságot; 0-nál beéri a menekülőt.', 'Roll this and the short chase by turns. Each win of the pursuer takes 1 off the distance that the KM set, and each loss adds 1; at 0 the quarry is caught.'], setup: opposed(endure, endure) },
  { name: ['Ki mozdul elsőnek?', 'Who moves first?'], page: 'ki_mozdul_elsonek', hint: ['Ha futni kell, pipáld ki a Sprintet. Ha bárki harcol, Kezdeményezés dönt.', 'Tick Sprint if it takes a run. If anyone is fighting, initiative decides.'], setup: opposed(side(undefined, 'gyorsasag'), side(undefined, 'gyorsasag')) },
]
