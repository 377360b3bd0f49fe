// The book's szituációk that are checks, as presets.
import type { Phrase } from '../core/phrase'
import type { Side } from '../game/table/schema'
import { JUMP_TABLES, against, byTables, opposed, sideWriter, type Situation } from '../game/table/situations'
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
const HARDY: Phrase = ['Edzettséggel is dobható.', 'May also be rolled with Edzettség.']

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
  { name: ['Átverés, hazudozás', 'Lying'], page: 'befolyasolas_modszerei', setup: { ...opposed(side('befolyasolas', 'intelligencia', 'hazudozas'), side('emberismeret', 'intelligencia', 'hazudozas')), tables: ['acting'] } },
  { name: ['Csábítás erővel', 'Seducing by strength'], page: 'befolyasolas_modszerei', setup: { ...opposed(side('befolyasolas', 'ero', 'csabitas'), resistCharm), tables: ['acting'] } },
  { name: ['Csábítás bájjal', 'Seducing by charm'], page: 'befolyasolas_modszerei', setup: { ...opposed(side('befolyasolas', 'erzekenyseg', 'csabitas'), resistCharm), tables: ['looks', 'acting'] } },
  { name: ['Megfélemlítés', 'Intimidating'], page: 'befolyasolas_modszerei', hint: ['Érzékenységgel is dobható. Nyers erőfitogtatásnál az Erők különbsége a módosító.', 'May also be rolled with Érzékenység. For a show of brute force, the difference in Erő is the modifier.'], setup: { ...opposed(side('befolyasolas', 'intelligencia', 'megfelemlites'), side('emberismeret', 'onuralom', 'megfelemlites')), tables: ['acting'] } },
  { name: ['Bájolás énekkel: az előadás', 'Charming by song: the performance'], page: 'eneklessel_bajolas', hint: ['Ha a dal sikerül, jöhet a csábítás próbája.', 'If the song goes well, the seduction is rolled next.'], setup: against(side('eloadomuveszet', 'erzekenyseg', 'enekles')) },
  { name: ['Bájolás énekkel: a csábítás', 'Charming by song: the seduction'], page: 'eneklessel_bajolas', hint: ['Az Éneklés itt egyik félnek sem segít.', 'Éneklés helps neither side here.'], setup: against(side('befolyasolas', 'intelligencia', 'csabitas')) },
  { name: ['Kihallgatás', 'Interrogating'], page: 'informacioszerzes_valakitol', hint: ['Érzékenységgel is dobható. A kihallgatottnak a Hazudozás is megfelel.', 'May also be rolled with Érzékenység. For the one questioned, Hazudozás does as well.'], setup: { ...questioning, tables: ['acting'] } },
  { name: ['Hosszú kihallgatás', 'A long interrogation'], page: 'informacioszerzes_valakitol', hint: ['Minél tovább tart a faggatás, annál több dobás kell.', 'The longer the questioning, the more rolls it takes.'], setup: { ...questioning, series: 3, tables: ['acting'] } },
  { name: ['Ismerem? Régi idők alakja', 'Knowing a name: from history'], page: 'ismerem_mit_tudhatok_rola', setup: against(side('lexikum', 'emlekezet', 'tortenelemismeret')) },
  { name: ['Ismerem? Alvilági alak', 'Knowing a name: the underworld'], page: 'ismerem_mit_tudhatok_rola', setup: against(side('varosi-jartassag', 'emlekezet', 'helyismeret')) },
  { name: ['Ismerem? Alvilági alak, Nyomozással', 'Knowing a name: the underworld, by Nyomozás'], page: 'ismerem_mit_tudhatok_rola', setup: against(side('nyomozas', 'emlekezet', 'helyismeret')) },
  { name: ['Ismerem? Bűnszervezet tagja', 'Knowing a name: a gang member'], page: 'ismerem_mit_tudhatok_rola', setup: against(side('varosi-jartassag', 'emlekezet', normal('titkos-szervezet'))) },
  { name: ['Ismerem? Bűnszervezet tagja, Nyomozással', 'Knowing a name: a gang member, by Nyomozás'], page: 'ismerem_mit_tudhatok_rola', setup: against(side('nyomozas', 'emlekezet', 'titkos-szervezet')) },
  { name: ['Ismerem? Nemesi körök', 'Knowing a name: the nobility'], page: 'ismerem_mit_tudhatok_rola', hint: ['A Helyismerettől el is tekinthetsz.', 'You may waive Helyismeret.'], setup: against(side('etikett', 'emlekezet', 'helyismeret')) },
  { name: ['Szájról olvasás', 'Reading lips'], page: 'beszed_szajrol_olvasasa', hint: ['Ha a száj ennél is rosszabbul látszik, nincs dobás.', 'With a worse view than these there is no roll.'], setup: { ...against(side(undefined, 'erzekenyseg', 'szajrol-olvasas'), 7), tables: ['lips'] } },
  { name: ['Háziállat idomítása', 'Training a domestic animal'], page: 'allat_bestia_idomitasa', setup: byTables(side('befolyasolas', 'erzekenyseg', 'haziallatok-idomitasa'), 'breaking-in', 9, 'training') },
  { name: ['Vadállat idomítása', 'Training a wild animal'], page: 'allat_bestia_idomitasa', hint: ['Az adott fajra szóló fortély kell.', 'It takes the fortély for that species.'], setup: byTables(side('befolyasolas', 'erzekenyseg', 'vadallat-idomitasa'), 'guarding', 12, 'training') },

  { name: ['Passzív észlelés', 'Noticing by chance'], page: 'erzekeles_eszleles_aktiv_passziv', setup: against(watch) },
  { name: ['Aktív észlelés', 'Watching out'], page: 'erzekeles_eszleles_aktiv_passziv', setup: against(alert) },
  { name: ['A látottak megértése', 'Making sense of what was seen'], page: 'erzekeles_eszleles_aktiv_passziv', setup: against(side('nyomozas', 'intelligencia')) },
  { name: ['Nyomok észrevétele a természetben', 'Spotting tracks in the wild'], page: 'nyomok_nyomkovetes_termeszet', hint: TERRAIN, setup: against(side('termeszetjaras', 'erzekenyseg', SEARCHING, FOREST)) },
  { name: ['Nyomok értelmezése a természetben', 'Reading tracks in the wild'], page: 'nyomok_nyomkovetes_termeszet', hint: TERRAIN, setup: against(tracking) },
  { name: ['Nyomok követése a természetben', 'Following tracks in the wild'], page: 'nyomok_nyomkovetes_termeszet', hint: TERRAIN, setup: against(tracking, 12, { then: [9] }) },
  { name: ['Leplezett nyomok követése', 'Following covered tracks'], page: 'nyomok_nyomkovetes_termeszet', hint: TERRAIN, setup: opposed(tracking, side('termeszetjaras', 'intelligencia', TRACKING, FOREST)) },
  { name: ['Nyomok észrevétele városban', 'Spotting clues in town'], page: 'nyomok_nyomkovetes_varos', setup: against(side('eszleles', 'erzekenyseg', SEARCHING)) },
  { name: ['Nyomok értelmezése városban', 'Reading clues in town'], page: 'nyomok_nyomkovetes_varos', hint: ['A nyomtól függően a Heraldika helyére Jogismeret, Pénzügyek vagy Rejtjelfejtő kerülhet; rejtjelre Kvantikum is dobható.', 'Depending on the clue, Jogismeret, Pénzügyek or Rejtjelfejtő takes the place of Heraldika; a cipher may also be tried with Kvantikum.'], setup: { ...against(side('nyomozas', 'intelligencia', 'heraldika')), tables: ['acting'] } },
  { name: ['Elrejtett tárgy keresése', 'Searching for a hidden thing'], page: 'nyomok_nyomkovetes_varos', hint: ['A másik fél az, aki eldugta.', 'The other side is whoever hid it.'], setup: opposed(side('eszleles', 'erzekenyseg', SEARCHING), side('eszleles', 'intelligencia', SEARCHING)) },
  { name: ['Lopakodás egy őr mellett', 'Sneaking past a guard'], page: 'lopakodas_rejtozes_es_eszlelese', hint: ['Önuralommal is dobható.', 'May also be rolled with Önuralom.'], setup: opposed(sneak, watch) },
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

  { name: ['Elugrás kocsi elől', 'Leaping clear of a cart'], page: 'elugrani_lovaskocsi_elol', setup: byTables(side('akrobatika', 'gyorsasag'), 'cart:4', 12, 'cart') },
  { name: ['Lövéskitérés', 'Dodging a shot'], page: 'loveskiteres', hint: ['A célszám a fegyvertől és a távolságtól függ; a táblázatok a 073. oldalon vannak.', 'The target depends on the weapon and the distance; the tables are on page 073.'], setup: against(side('akrobatika', 'gyorsasag', 'loveskiteres-fejlesztese')) },
  { name: ['Esés magasból', 'Falling'], page: 'eses_magasbol', hint: HARDY, setup: byTables(tumble, 'fall:4', 9, 'fall', 'ground', 'fall-armour') },
  { name: ['Nyeregben maradás sebesülten', 'Staying in the saddle when hit'], page: 'hatasrol_leeses', setup: byTables(side('lovaglas', 'onuralom', 'hatas'), 'light-wound', 9, 'wound') },
  { name: ['Hátasról leesés', 'Falling off a mount'], page: 'hatasrol_leeses', hint: ['A sebzés sikerrel k20-10 SP; rontva lépésben k20, ügetésben k20+5, vágtában k20+15 SP.', 'The damage is k20-10 SP on a success; on a failure k20 at a walk, k20+5 at a trot and k20+15 SP at a gallop.'], setup: byTables(tumble, 'at-a-walk', 9, 'gait', 'ground', 'fall-armour') },
  { name: ['Kötéltánc', 'Walking a tightrope'], page: 'koteltanc', hint: ['Ügyességgel is dobható.', 'May also be rolled with Ügyesség.'], setup: against(side('akrobatika', 'onuralom'), 6, { tables: ['wind', 'depth'] }) },
  { name: ['Ugrás magasba', 'Jumping up'], page: 'ugras_magasba_tavolba', hint: HARDY, setup: byTables(tumble, 'high-jump:1.5', 9, 'high-jump', ...JUMP_TABLES) },
  { name: ['Ugrás távolba', 'Jumping across'], page: 'ugras_magasba_tavolba', hint: HARDY, setup: byTables(tumble, 'long-jump:4', 9, 'long-jump', ...JUMP_TABLES) },
  { name: ['Hosszú mászás', 'A long climb'], page: 'maszas_osszetett_pelda', hint: ['Igazán hosszú úton Edzettséggel kell dobni.', 'A really long way up is rolled with Edzettség.'], setup: against(side('maszas', 'ugyesseg'), 15, { then: [12] }) },
  { name: ['Pánik a falon', 'Panic on the wall'], page: 'maszas_osszetett_pelda', setup: against(side(undefined, 'onuralom'), 5) },
  { name: ['Megkapaszkodás', 'Catching hold'], page: 'maszas_osszetett_pelda', hint: ['A célszám az elrontott mászásé. Módosítóként Erő költhető rá, 0-ig; percenként 1 tér vissza.', 'The target is that of the failed climb. Erő may be spent as a modifier, down to 0; 1 comes back each minute.'], setup: against({ ...side('maszas', 'edzettseg'), circumstances: ['catching-hold'] }, 15) },
  { name: ['Menekülés, rövid futás', 'A short chase'], page: 'menekules_uldozes_futas', setup: opposed(run, run) },
  { name: ['Hosszú üldözés', 'A long chase'], page: 'menekules_uldozes_futas', hint: ['Felváltva dobjátok ezt és a rövid futást. Az üldöző minden győzelme 1-gyel csökkenti, veresége 1-gyel növeli a KM adta távolságot; 0-nál beéri a menekülőt.', 'Roll this and the short chase by turns. Each win of the pursuer takes 1 off the distance that the KM set, and each loss adds 1; at 0 the quarry is caught.'], setup: opposed(endure, endure) },
  { name: ['Ki mozdul elsőnek?', 'Who moves first?'], page: 'ki_mozdul_elsonek', hint: ['Ha futni kell, pipáld ki a Sprintet. Ha bárki harcol, Kezdeményezés dönt.', 'Tick Sprint if it takes a run. If anyone is fighting, initiative decides.'], setup: opposed(side(undefined, 'gyorsasag'), side(undefined, 'gyorsasag')) },
]
