// 065_01, 067_01, 082, and the fortélyok that wait for a situation.
import type { Phrase } from '../../core/phrase'
import { eroOf, entryWriter, harcmodorOf, upTo } from '../../game/fight/catalog'
import { COMMON_STATUSES, HAS_CIRCLED, HOW_MANY_FOES, nightSightOf, torment } from '../../game/fight/common'
import { BARE_HANDS } from '../../game/melee/weapon'
import { RELOADING } from '../../game/fight/condition-ids'
import type { Effect } from '../../game/fight/effect'
import type { Bearer, Entry, FortelyEffect } from '../../game/fight/entry'
import { tacticCap } from './tactics'

const good = entryWriter('situation', '065_01_01_pozitiv_helyzetek')
const neutral = entryWriter('situation', '065_01_02_semleges_helyzetek')
const bad = entryWriter('situation', '065_01_03_negativ_helyzetek')
const armed = entryWriter('situation', '065_01_04_fegyver_harci_helyzetek')
const status = entryWriter('status', '082_statuszok')

const both = (amount: number): Effect => ({ te: amount, ve: amount })
const blind =
  (steps: number) =>
  (_: number, bearer: Bearer): Effect => ({
    teSteps: Math.min(0, bearer.fok('vakharc-fejlesztese') - Math.min(steps, 2 - nightSightOf(bearer))),
  })
const riding =
  (rides: string, fortely: string) =>
  (_: number, { fok }: Bearer): Effect =>
    fok(fortely) > 0 ? { ...both(3 * fok(fortely)), blade: 1, rides } : { ...both(-9), rides }
const byGrade =
  (...effects: Effect[]) =>
  (grade: number): Effect =>
    effects[grade - 1] ?? {}

function grappling(_: number, { profile, fok }: Bearer): Effect {
  const { id, sp } = profile.striker.weapon
  return { grapples: true, sp: id === BARE_HANDS && fok('termeszetes-fegyver') === 0 ? -(sp ?? 0) : 0 }
}

const WEARINESS: Effect[] = [
  { keSteps: -1 },
  { keSteps: -1, doubled: true, fpColumn: 1 },
  { keSteps: -2, doubled: true, mostAttacks: 1, fpColumn: 2 },
]

const RAGE: Effect = { forces: { id: 'tamado', grade: 3 } }
const anxiety = (bearer: Bearer): Effect => ({ forces: { id: 'vedo', grade: tacticCap(bearer) } })

const REGAINING = '064_02_09_ve_regeneralodas'
const MOUNTS = ['lovas-harc', 'leglovas-harc', 'harci-szeker']
const NOT_MOUNTED = [...MOUNTS, 'magasabbrol', 'belharci-helyzet', 'foldon-fekve', 'helyhez-kotve', 'orvtamadas']
const saddle = (...more: string[]): Partial<Omit<Entry, 'effect'>> => ({
  page: '067_01_lovas_harc_szabalyai',
  excludes: [...NOT_MOUNTED, ...more],
})
const reminder = (name: string, max: number, description: Phrase): Entry =>
  status(name, description, undefined, max > 1 ? { grades: upTo(max) } : {})
const derived = { derived: true }

// prettier-ignore
export const CONDITIONS: Entry[] = [
  good('Beszorított ellenfél', ['Az ellenfélnek nincs hova lépnie: Előny+1 a támadásra.', 'The foe has nowhere to step: Előny+1 on the attack.'], { teSteps: 1 }),
  good('Magasabbról', ['Feljebb áll: Előny+1 a támadásra.', 'It stands higher: Előny+1 on the attack.'], { teSteps: 1 }, { excludes: ['foldon-fekve', 'levegobol-tamadas', 'belharci-helyzet', 'elvesztett-egyensuly'] }),
  good('Levegőből támadás', ['Repülve csap le: Előny+2 a támadásra.', 'It strikes on the wing: Előny+2 on the attack.'], { teSteps: 2 }, { excludes: ['belharci-helyzet', 'foldon-fekve', 'helyhez-kotve', 'takarasban-harcolas', 'elvesztett-egyensuly'] }),
  good('Meglepetés', ['Ő üt elsőnek, Előny+1-gyel, és a tévesztése 2-vel több VÉ-t visz.', 'It strikes first, with Előny+1, and its miss takes 2 more VÉ.'], { teSteps: 1, tires: 2, surprises: true, place: 'first' }, { lasts: 'blow' }),
  good('Hátulról támadás', ['Előny+1 a támadásra, és az ellenfél pajzsa nem számít.', "Előny+1 on the attack, and the foe's shield does not count."], { teSteps: 1, noShield: true, behind: true }),
  good('Orvtámadás', ['Előny+2 a gyanútlan áldozat pusztakezes VÉ-je ellen. Taktika és más bónusz nem jár mellé.', "Előny+2 against the unaware victim's bare-handed VÉ. No tactic or other bonus goes with it."], { teSteps: 2, foeVe: 'bare', noTactics: true, surprises: true, behind: true, place: 'first' }, { lasts: 'blow', excludes: ['hatulrol-tamadas', 'meglepetes'] }),
  good('Láthatatlan - részlegesen', ['Alig látszik: Előny+1 a támadásra, VÉ +5, és a tévesztése 1-gyel többet visz.', 'Barely visible: Előny+1 on the attack, VÉ +5, and its miss takes 1 more.'], { teSteps: 1, tires: 1, ve: 5, unseen: true }, { excludes: ['lathatatlan-teljesen'] }),
  good('Láthatatlan - teljesen', ['Nem látszik: Előny+2 a támadásra, VÉ +10, és a tévesztése 2-vel többet visz. Sötétben a KM csökkenti.', 'Invisible: Előny+2 on the attack, VÉ +10, and its miss takes 2 more. In the dark the KM lowers it.'], { teSteps: 2, tires: 2, ve: 10, unseen: true }),
  good('Lovas harc', ['TÉ és VÉ +3 a fortély minden fokáért, és a penge 1-gyel hosszabb; a fortély nélkül -9. Nagy sebtől leeshet.', 'TÉ and VÉ +3 for each fok of the fortély, and the blade is 1 longer; without it, -9. A big wound may unseat it.'], riding('lovaglas', 'lovas-harc'), saddle('levegobol-tamadas', 'takarasban-harcolas')),
  good('Léglovas harc', ['Mint a Lovas harc, repülő hátason.', 'As Lovas harc, on a flying mount.'], riding('leglovaglas', 'leglovas-harc'), saddle('csuszos-talaj', 'takarasban-harcolas')),
  bad('Képzetlen hátas', ['A hátas nem szokott harchoz: VÉ -10, és a lovas nem támadhat.', 'The mount is not trained for battle: VÉ -10, and the rider cannot attack.'], { ve: -10, mostAttacks: 0 }, { page: '067_01_lovas_harc_szabalyai' }),
  good('Harci szekér', ['Bekapcsolja a Harci kocsihajtás fortélyt.', 'Switches on the Harci kocsihajtás fortély.'], {}, { excludes: [...NOT_MOUNTED, 'levegobol-tamadas'] }),
  good('Páros harc', ['A begyakorolt társ mellett a fortély fokonként TÉ és VÉ +2-t ad, kevés ellenféllel szemben KÉ +1-et is.', 'Beside the trained partner the fortély gives TÉ and VÉ +2 a fok, and against few foes KÉ +1 too.'], (foes, { fok }) => ({ ...both(2 * fok('paros-harc')), ke: foes <= fok('paros-harc') ? 1 : 0 }), { grades: upTo(9), question: HOW_MANY_FOES }),
  good('Közönség előtt', ['Bekapcsolja a Gladiátor közönsége fortélyt.', 'Switches on the Gladiátor közönsége fortély.'], {}),
  neutral('Szörnyeteg elleni harc', ['Bekapcsolja a Gladiátor bestiái fortélyt.', 'Switches on the Gladiátor bestiái fortély.'], {}),
  neutral('Belharci helyzet', ['Test a test ellen: az ököl és a pengés fegyver TÉ-je és VÉ-je 0, és nincs Pengeelőny.', 'Body to body: a fist and a bladed weapon have TÉ and VÉ 0, and no blade is the longer.'], grappling, { other: 'mutual', excludes: ['levegobol-tamadas', 'takarasban-harcolas', 'helyhez-kotve'] }),
  neutral('Közrefogás', ['Társával két oldalról támad, így az ellenfél Pengeelőnye elvész.', "It and an ally attack from two sides, so the foe's longer blade is no gain."], { flanks: true }, { excludes: ['foldon-fekve'] }),
  neutral('Takarásban harcolás', ['Fedezékből harcol: VÉ +5, de Hátrány-1 a támadásra.', 'It fights from cover: VÉ +5, but Hátrány-1 on the attack.'], { teSteps: -1, ve: 5 }),
  neutral('Védő Érték kiterjesztése másra', ['A védencére mért csapásokat ő hárítja: dupla VÉ-t veszít, és legfeljebb egyszer támad.', 'It parries the blows at its ward: it loses double VÉ, and attacks once at most.'], (_, { fok }) => ({ doubled: fok('testor') < 1, mostAttacks: fok('testor') < 2 ? 1 : undefined }), { other: 'ward', excludes: ['foldon-fekve'] }),
  neutral('Fegyverrántás váratlanul', ['Ha nyeri a kezdeményezést, fegyverrel véd, 3-mal nyerve üthet is; ha veszít, puszta kézzel véd.', 'If it wins initiative it parries armed, and won by 3 it may strike too; if it loses, it parries bare-handed.'], (n) => ({ keSteps: -n, draws: { lead: 3, costsAttack: false } }), { lasts: [0, 0, 0], grades: { min: 0, max: 2 }, question: ['Hány lépés Hátrányt ad a fegyver mérete (0–2)?', "How many steps of Hátrány does the weapon's size give (0 to 2)?"] }),
  neutral('Vadállatok elleni harc', ['Az állatok Közelharccal küzdenek, 2. fokú Belharcosként.', 'Animals fight by Közelharc, as a Belharcos of fok 2.']),
  neutral('Körkörös harc', ['Ebben a körben senki sem kerül a háta mögé.', 'Nobody gets behind it this round.'], (_, { fok }) => ({ circles: fok('korkoros-harc') > 0 }), { page: 'fortelyok.harci/korkoros_harc', lasts: [0], question: HAS_CIRCLED }),
  neutral('Tömegharc', ['Sok szereplős csatában TÉ +7 és SP +5, és a VÉ nem kopik.', 'In a battle of many, TÉ is +7 and SP +5, and VÉ does not wear down.'], { te: 7, sp: 5, tireless: true }, { page: '064_01_harc_menete_osszefoglalas', question: ['Az egyszerűsített szabállyal játszotok? Akkor mindenki kapja meg.', 'Are you using the simplified rule? Then give it to everyone.'] }),
  bad('Csúszós talaj', ['Bizonytalanul áll: Hátrány-1 a támadásra.', 'Its footing is unsure: Hátrány-1 on the attack.'], { teSteps: -1, ceSteps: -1 }),
  bad('Elvesztett egyensúly', ['A kör végéig Hátrány-1, és legfeljebb egy támadás. Akrobatika-próba 12 ellen megszünteti.', "Hátrány-1 and at most one attack until the round's end. An Akrobatika check against 12 ends it."], { teSteps: -1, ceSteps: -1, mostAttacks: 1 }, { lasts: [0] }),
  bad('Földön fekve', ['Hátrány-2 a támadásra, és dupla VÉ-t veszít.', 'Hátrány-2 on the attack, and it loses double VÉ.'], { teSteps: -2, doubled: true }, { excludes: ['helyhez-kotve'] }),
  bad('Helyhez kötve', ['Nem léphet el: Hátrány-1 a támadásra, és dupla VÉ-t veszít.', 'It cannot step away: Hátrány-1 on the attack, and it loses double VÉ.'], (_, { fok }) => ({ teSteps: fok('helyhez-kotve-fejlesztese') > 1 ? 0 : -1, doubled: fok('helyhez-kotve-fejlesztese') < 1 })),
  bad('Vakharc - félhomályban', ['Rosszul lát: Hátrány-1 a támadásra.', 'It sees poorly: Hátrány-1 on the attack.'], blind(1), { excludes: ['vakharc-sotetben'] }),
  bad('Vakharc - sötétben', ['Nem lát: Hátrány-2 a támadásra.', 'It cannot see: Hátrány-2 on the attack.'], blind(2)),
  bad('Tűz ruhán - ég', ['Hátrány-1 a támadásra, és körönként k20-5 SP.', 'Hátrány-1 on the attack, and k20-5 SP a round.'], { teSteps: -1, ceSteps: -1, burns: -5 }, { excludes: ['tuz-ruhan-langol'] }),
  bad('Tűz ruhán - lángol', ['Hátrány-2 a támadásra, és körönként k20 SP.', 'Hátrány-2 on the attack, and k20 SP a round.'], { teSteps: -2, ceSteps: -2, burns: 0 }),
  bad('Vér elvakít', ['Hátrány-1 a támadásra, amíg egy támadás árán ki nem törli a szemét.', 'Hátrány-1 on the attack until it spends an attack to wipe its eyes.'], { teSteps: -1, ceSteps: -1 }),
  bad('Leszorítva', ['Lefeszítették: TÉ és VÉ -7, és utolsónak következik.', 'It is pinned: TÉ and VÉ -7, and it comes last.'], { ...both(-7), place: 'last' }, { page: '066_06_belharcos_manoverek' }),
  bad('Lények méret különbsége', ['A nagyobb lény tévesztése méretkategóriánként 1-gyel több VÉ-t visz.', "The larger creature's miss takes 1 more VÉ for each size between them."], undefined, derived),
  armed('Gyengébb kéz', ['Kétkezesség nélkül Hátrány-1 a támadásra.', 'Without Kétkezesség, Hátrány-1 on the attack.'], (_, { fok, profile }) => (fok('ketkezesseg') > 0 ? {} : { teSteps: profile.te.some(({ source }) => source === 'weak-hand') ? 0 : -1, ceSteps: -1 })),
  armed('Fegyverméret', ['Egy penge előnnyel a tévesztés 2 VÉ-t visz, hátránnyal 0-t, különben 1-et.', 'With a blade 1 penge longer a miss takes 2 VÉ, with one as much shorter 0, and else 1.'], undefined, { ...derived, aliases: ['Pengeelőny', 'Pengehátrány', 'Alappenge'] }),
  armed('Sebzéstípusok', ['A másodlagos sebzéstípus Hátrány-1, az alkalmatlan Hátrány-2 a sebzésre.', 'A secondary damage type is Hátrány-1 on the damage, and an unsuited one Hátrány-2.'], undefined, derived),
  armed('Képzetlen fegyverhasználat', ['A harcmodor levonása már a karakterlap értékeiben van.', "The harcmodor's penalty is already in the sheet's values."], undefined, derived),
  armed('Pusztakezes harc', ['A Puszta kéz is egy fegyver a karakterlapon.', 'Puszta kéz is one more weapon of the sheet.'], undefined, derived),

  status('Blokkolt', ['Lelassult: fokonként Hátrány-1 a támadásra.', 'Slowed: Hátrány-1 a grade on the attack.'], (n) => ({ teSteps: -n }), { grades: upTo(2) }),
  status('Rosszullét', ['Fokonként Hátrány-1 a kezdeményezésre és a támadásra.', 'Hátrány-1 a grade on initiative and the attack.'], (n) => ({ teSteps: -n, keSteps: -n }), { grades: upTo(2) }),
  status('Eszmélet', ['Bódultan (1) Hátrány-1 és eggyel kevesebb támadás, kábultan (2) Hátrány-2 és egyetlen támadás; a 3. foktól ájult.', 'Dazed (1) it has Hátrány-1 and an attack less, stunned (2) Hátrány-2 and a single attack; from 3 it is out.'], (n, { profile }) => (n > 2 ? { out: true } : { keSteps: -n, teSteps: -n, manoverSteps: -n, mostAttacks: n === 2 ? 1 : Math.max(1, profile.attacks - 1) }), { grades: upTo(4) }),
  status('Fizikai', ['Fáradtan lassabban kezdeményez; a 2. foktól dupla VÉ-t veszít és FP-t kap, a 3.-on egyszer támad. A Szívósság egy fokot enyhít.', 'Weariness slows its initiative; from 2 it loses double VÉ and takes FP, and at 3 attacks once. Szívósság eases it by a grade.'], (n, { fok }) => WEARINESS[n - 1 - Math.min(1, fok('szivossag'))] ?? {}, { grades: upTo(3) }),
  status('Zavar', ['Fokonként Hátrány-1 a kezdeményezésre, és egyetlen támadás, még egy vagy két körig; a 3. fokon harcképtelen.', 'Hátrány-1 a grade on initiative and a single attack, for one or two more rounds; at 3 it is out.'], (n) => (n > 2 ? { out: true } : { keSteps: -n, mostAttacks: 1 }), { grades: upTo(3), lasts: [1, 2] }),
  status('Bénultság', ['Nem tud mozdulni, így harcképtelen.', 'It cannot move, and is out of the fight.'], { out: true }, { grades: upTo(2) }),
  status('Félelem', ['Az 1. fokon a legnagyobb Védő taktikára, a 2.-on Teljes védekezésre kényszerül; a 3.-on megbénul.', 'At 1 it is forced to the highest Védő, at 2 to Teljes védekezés; at 3 it freezes.'], (n, bearer) => byGrade(anxiety(bearer), { forces: { id: 'teljes-vedekezes' } }, { out: true })(n), { grades: upTo(3), excludes: ['indulat'] }),
  status('Indulat', ['Támadó 3 taktikára kényszerül. A 2. foktól Öngyilkos rohammal nyit, aztán rohamoz, ha van hely; a 3.-on a társait sem kíméli.', 'It is forced to Támadó 3. From 2 it opens with Öngyilkos roham, and then charges where there is room; at 3 it spares no ally.'], (n) => ({ ...RAGE, charges: n > 1 ? 'ongyilkos-roham' : undefined }), { grades: upTo(3) }),
  status('Sérült', ['A sebkategóriából következik: S3-ban és S4-ben Hátrány a próbákra.', 'Follows from the wound column: Hátrány on checks in S3 and S4.'], undefined, derived),
  reminder('Áldott / Átkozott', 2, ['Előny vagy Hátrány egy megnevezett próbára.', 'Előny or Hátrány on one named check.']),
  reminder('Érzékvesztés', 3, ['Egy érzékének próbái nehezebbek, a 3. fokon reménytelenek.', "One sense's checks are harder, and at 3 hopeless."]),
  reminder('Hangulat', 4, ['A kedélye az alkotásnak használ, az összpontosításnak árt.', 'Its mood helps creative work and harms concentration.']),
  reminder('Késztetés', 3, ['Próbát kell dobnia, hogy ellenálljon egy vágynak.', 'It must pass a check to resist an urge.']),
  reminder('Szellemi', 3, ['A fáradt elme rontja az észlelést, a gondolkodást és a varázslást.', 'A tired mind hinders noticing, thinking and casting.']),
  reminder('Trauma', 2, ['Hátrány az Önuralom és az Érzékenység próbáira.', 'Hátrány on Önuralom and Érzékenység checks.']),
  reminder('Mérgezés', 1, ['A hatását a méreg leírása adja meg.', "The poison's description gives its effect."]),
  reminder('Fegyver/Pajzs akadályoztatása', 2, ['A nagy fegyver vagy pajzs nehezíti a fizikai próbákat.', 'A large weapon or shield hinders physical checks.']),
  reminder('Páncél akadályoztatása', 1, ['A vért MGT-je nehezíti a fizikai próbákat.', "The armour's MGT hinders physical checks."]),
  status('Újratöltés', ['Az Akciója a nyílpuskára megy el, így nem támad. Vedd le róla, ha félbehagyja.', 'Its Akció goes to the crossbow, so it does not attack. Remove this if it gives up.'], { mostAttacks: 0 }, { id: RELOADING, page: '068_01_09_nyilpuskak', lasts: [0] }),
  status('VÉ-regeneráció', ['Szörny képessége: minden kör elején múlik a fáradtsága, de a sebek VÉ-vesztesége megmarad.', "A monster's gift: its fatigue passes at the start of each round, but the VÉ lost to wounds stays lost."], (n) => ({ regains: n > 2 ? Infinity : n }), { page: REGAINING, grades: upTo(3), question: ['Körönként 1 VÉ-t (1), 2 VÉ-t (2) vagy mindet (3) nyeri vissza?', 'Does it regain 1 VÉ a round (1), 2 VÉ (2), or all (3)?'] }),
  status('ÉP-regeneráció', ['Amíg talpon van, minden kör elején gyógyul, és a begyógyult sebek VÉ-veszteségével együtt minden fáradtsága elmúlik.', 'While it stands it heals at the start of each round, and all its fatigue passes, with the VÉ that the healed wounds took.'], (heals) => ({ heals, regains: Infinity }), { page: REGAINING, grades: upTo(99), question: ['Hány ÉP-t gyógyul körönként?', 'How many ÉP does it heal a round?'] }),
  torment(RAGE, anxiety),
  ...COMMON_STATUSES,
]

export const FORTELYOK: Record<string, FortelyEffect> = {
  belharcos: (fok, bearer) =>
    bearer.has('belharci-helyzet') &&
    bearer.profile.blade === 0 &&
    harcmodorOf(bearer) === 'kozelharc' && { ke: fok, ...both(2 * fok) },
  'elsopro-roham': (_, bearer) => bearer.has('roham') && { ke: 5, chargeSp: Math.max(0, eroOf(bearer)) },
  farasztas: (_, { has }) => has('faraszto') && { tiresMore: 1 },
  fegyverrantas: (fok, { has }) => has('fegyverrantas-varatlanul') && { keSteps: fok },
  'gladiator-bestiai': (_, { has }) => has('szornyeteg-elleni-harc') && { ve: 3 },
  'gladiator-kozonsege': (_, { has }) => has('kozonseg-elott') && { te: 3 },
  'harci-kocsihajtas': (fok, { has }) => has('harci-szeker') && both(4 + 4 * fok),
  'harcos-elme': (fok, { has }) => ({ regains: Math.min(2, fok), regainsRound: fok > 2 && has('teljes-vedekezes') }),
  kaszabolas: (cleaves) => ({ cleaves }),
  orgyilkos: (fok, { has }) => has('orvtamadas') && { sp: fok, damageSteps: fok > 2 ? 2 : 1 },
  'vakharc-fejlesztese': (fok) => fok > 2 && { senses: 1 },
}
