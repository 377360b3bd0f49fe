// 065_01, 067_01, and the fortélyok that wait for a situation.
import { eroOf, entryWriter, harcmodorOf, upTo } from '../../game/fight/catalog'
import { COMMON_STATUSES, HAS_CIRCLED, HOW_MANY_FOES, nightSightOf, torment } from '../../game/fight/common'
import { skillLevel } from '../../game/character/knowledge'
import type { Effect, MassBattle } from '../../game/fight/effect'
import type { Bearer, Entry, FortelyEffect } from '../../game/fight/entry'
import { TABLES } from '../tables'

const situation = entryWriter('situation', '065_01_harci_helyzetek')
const all = (ke: number, values: number): Effect => ({ ke, te: values, ve: values })

/** fortelyok.harci/vakharc: each fok is one step up from where the darkness starts. */
const DARKNESS = [all(-30, -50), all(-20, -30), all(-10, -15)]
const darkness =
  (start: number) =>
  (_: number, bearer: Bearer): Effect => {
    const blind = DARKNESS[start + bearer.fok('vakharc')]
    return blind && nightSightOf(bearer) > 0 ? dimness(1, bearer) : (blind ?? {})
  }

const dimness = (_: number, bearer: Bearer): Effect => (nightSightOf(bearer) > 1 ? {} : { ve: -20 })

const FRENZY: Effect[] = [
  { ke: 2, te: 4, sp: 1, harckeret: 1, boxes: 2, woundEase: 5 },
  { ke: 6, te: 12, sp: 3, harckeret: 3, boxes: 6, woundEase: 10 },
  { ke: 4, te: 8, sp: 2, harckeret: 5, boxes: 2, woundEase: 15 },
]

const MASS_BATTLE: MassBattle = { roundsUpFrom: 6, boxesOf: (sp) => [0, 6, 12, 20][Math.ceil(sp / 10)] }
const HATRED: Effect = { forces: { id: 'tamado', grade: 15 } }
const FEAR: Effect = { forces: { id: 'vedo', grade: 20 } }

/** Of the riding skill's bonus, by fok; a penalty counts whole. */
const RIDING_SHARES = [0, 0.25, 0.5, 1]

const riding =
  (skill: string, fortely: string) =>
  (_: number, { profile, fok }: Bearer): Effect => {
    const share = (value: 'ke' | 'te' | 've'): number => {
      const bonus = TABLES.harcmodor(skillLevel(profile.sheet, skill), value)
      return bonus < 0 ? bonus : Math.ceil(bonus * (RIDING_SHARES[fok(fortely)] ?? 1))
    }
    return { ke: share('ke'), te: share('te'), ve: share('ve'), blade: 1, rides: skill }
  }

function grappling(_: number, bearer: Bearer): Effect {
  const { blade, striker } = bearer.profile
  const sp = striker.weapon.sp ?? 0
  const hampered = blade > 0 ? { sp: (sp < 1 ? -5 : 1) - sp, harckeret: -5 } : {}
  return { grapples: true, te: 10 * eroOf(bearer), ve: 10 * eroOf(bearer), outsiderVe: -20, ...hampered }
}

const cramped = (share: number, { profile }: Bearer): Effect => {
  const lost = (value: 'te' | 've'): number => -Math.ceil((Math.max(0, profile.held[0].weapon[value]) * share) / 2)
  return { cramped: true, te: lost('te'), ve: lost('ve') }
}

const saddle = {
  page: '067_01_lovas_harc_szabalyok',
  excludes: ['magasabbrol', 'foldon-fekve', 'belharci-szituacio', 'lovas-harc', 'leglovas-harc'],
}

// prettier-ignore
export const CONDITIONS: Entry[] = [
  situation('Meglepetés', ['Ő üt elsőnek, TÉ +20-szal, és az ellenfél pajzsa nem számít.', "It strikes first, with TÉ +20, and the foe's shield does not count."], { te: 20, noShield: true, surprises: true, place: 'first' }, { lasts: 'blow' }),
  situation('Készületlenség', ['A készületlen harcos ellenfele kapja a Meglepetést.', 'The foe of an unready fighter is the one who gets Meglepetés.'], undefined, { derived: true }),
  situation('Hátulról támadás', ['TÉ +20, és az ellenfél pajzsa nem számít.', "TÉ +20, and the foe's shield does not count."], { te: 20, noShield: true, behind: true }, { excludes: ['felhatulrol-tamadas'] }),
  situation('Félhátulról támadás', ['TÉ +10; a pajzs csak a saját oldalát védi.', 'TÉ +10; a shield guards only its own side.'], (side) => ({ te: 10, noShield: side === 2, behind: true }), { grades: upTo(2), question: ['A pajzs felől (1) vagy a másik oldalról (2) jön a csapás?', "Does the blow come from the shield's side (1) or the other (2)?"] }),
  situation('Magasabbról', ['TÉ +10 annak, aki feljebb áll. Lovasnak nem jár.', 'TÉ +10 for the one who stands higher. Not for a rider.'], { te: 10 }),
  situation('Észrevétlen támadás', ['A gyanútlan célpont VÉ-jét csak a mozgása és a mérete adja; más TÉ-bónusz nincs.', "An unaware target's VÉ comes only from its motion and size; no other TÉ bonus counts."], (foeVe) => ({ foeVe, surprises: true, place: 'first' }), { lasts: 'blow', grades: { min: -10, max: 170, usual: 20 }, question: ['Mennyi a VÉ? Állótól a rohanóig 20, 30, 50, 80; cikázva 50, 80, 110; a méret -30 és +60 közt módosít.', 'What is the VÉ? From still to sprinting 20, 30, 50, 80; erratic 50, 80, 110; size adds -30 to +60.'] }),
  situation('Földön fekve', ['KÉ, TÉ és VÉ -10, amíg fel nem áll.', 'KÉ, TÉ and VÉ -10 until it gets up.'], all(-10, -10)),
  situation('Helyhez kötve', ['Nem léphet el: KÉ -10, TÉ és VÉ -20.', 'It cannot step away: KÉ -10, TÉ and VÉ -20.'], all(-10, -20)),
  situation('Rosszabbik kézben tartott fegyver', ['KÉ -10, TÉ és VÉ -20, ha nincs Kétkezessége.', 'KÉ -10, TÉ and VÉ -20 without Kétkezesség.'], (_, { fok, profile }) => (fok('ketkezesseg') > 0 || profile.te.some(({ source }) => source === 'weak-hand') ? {} : all(-10, -20))),
  situation('Kábult', ['KÉ -10, TÉ -20, SP -2.', 'KÉ -10, TÉ -20, SP -2.'], { ke: -10, te: -20, sp: -2 }, { aliases: ['Bódult', 'Megrendült'] }),
  situation('Félhomályban', ['Rosszul látja a csapásokat: VÉ -20.', 'It sees the blows poorly: VÉ -20.'], dimness, { excludes: ['csond-es-sotet', 'zajok-es-sotet'] }),
  situation('Csönd és sötét', ['Se nem lát, se nem hall: KÉ -30, TÉ és VÉ -50. A Vakharc enyhíti.', 'It neither sees nor hears the foe: KÉ -30, TÉ and VÉ -50. Vakharc eases it.'], darkness(0), { excludes: ['zajok-es-sotet'] }),
  situation('Zajok és sötét', ['Csak hallja az ellenfelet: KÉ -20, TÉ és VÉ -30. A Vakharc enyhíti.', 'It only hears the foe: KÉ -20, TÉ and VÉ -30. Vakharc eases it.'], darkness(1)),
  situation('Félelem alatt', ['Kénytelen a legnagyobb Védő taktikával harcolni.', 'It must fight with the highest Védő tactic.'], FEAR, { excludes: ['gyuloletbol'] }),
  situation('Gyűlöletből', ['Kénytelen a legnagyobb Támadó taktikával harcolni.', 'It must fight with the highest Támadó tactic.'], HATRED),
  situation('Védekező takarásban', ['Fedezékből harcol: a saját TÉ-je -10, a támadóié -20.', "It fights from cover: its own TÉ is -10, and its attackers' -20."], { te: -10, foeTe: -20 }),
  situation('Védő Érték kiterjesztése másra', ['A védencére mért csapások az ő VÉ-jével találkoznak, 25-tel csökkentve.', 'Blows at its ward meet its own VÉ, less 25.'], { wardVe: -25 }, { other: 'ward' }),
  situation('Belharci szituáció', ['Test a test ellen: TÉ és VÉ +10 × Erő, a pengés fegyver alig ér valamit. Kívülállót nem támadhat, és ellene VÉ -20.', 'Body to body: TÉ and VÉ +10 × Erő, and a bladed weapon is next to useless. It cannot attack an outsider, and has VÉ -20 against one.'], grappling, { other: 'mutual' }),
  situation('Beszorított helyzet', ['Nincs helye: az ő tévesztése a kisebb, az ellene irányuló legalább a nagyobb számjegyet viszi.', 'It has no room: its misses take the lower digit, and misses at it at least the higher.'], cramped, { grades: { min: 0, max: 2 }, question: ['A fegyvere elfér (0), feleannyit ér (1), vagy semmit (2)?', 'Does its weapon fit (0), count half (1), or count nothing (2)?'] }),
  situation('Fegyverrántás', ['Puszta kézzel kezdeményez. Ha nyer, egy támadás árán fegyvert ránt, 10-zel nyerve üthet is; ha veszít, puszta kézzel véd.', 'Its initiative is bare-handed. If it wins, drawing costs an attack, and won by 10 it may strike too; if it loses, it parries bare-handed.'], (n, { profile }) => ({ ke: (profile.fist.equipped.ke?.total ?? 0) - profile.ke.reduce((sum, { amount }) => sum + amount, 0) - n, draws: { lead: 10, costsAttack: true } }), { lasts: new Array<number>(11).fill(0), grades: { min: 0, max: 10 }, question: ['Mennyi KÉ-t von le a fegyver mérete (0–10)?', "How much KÉ does the weapon's size cost (0 to 10)?"] }),
  situation('Lovas harc', ['A Lovaglás második harcmodorként számít, és a penge 1-gyel hosszabb. Sebesüléskor leeshet.', 'Lovaglás counts as a second harcmodor, and the blade is 1 longer. A wound may unseat it.'], riding('lovaglas', 'lovas-harc'), saddle),
  situation('Léglovas harc', ['Mint a Lovas harc, repülő hátason, Léglovaglással.', 'As Lovas harc, on a flying mount, with Léglovaglás.'], riding('leglovaglas', 'leglovas-harc'), saddle),
  situation('Képzetlen fegyverhasználat', ['A harcmodor levonása már a karakterlap értékeiben van.', "The harcmodor's penalty is already in the sheet's values."], undefined, { derived: true }),
  situation('Pusztakezes harc', ['A Puszta kéz is egy fegyver a karakterlapon.', 'Puszta kéz is one more weapon of the sheet.'], undefined, { derived: true }),
  situation('Vadállatok ellen', ['Az állatok Közelharccal küzdenek, és belharcra törekszenek.', 'Animals fight by Közelharc, and try to grapple.']),
  situation('Leszorítva', ['Lefeszítették: TÉ és VÉ -25, és utolsónak következik.', 'It is pinned: TÉ and VÉ -25, and it comes last.'], { te: -25, ve: -25, place: 'last' }, { page: '066_06_belharcos_manoverek' }),
  situation('Szörnyeteg elleni harc', ['Bekapcsolja a Gladiátor bestiái fortélyt.', 'Switches on the Gladiátor bestiái fortély.'], {}, { page: 'fortelyok.harci/gladiator_bestiai', question: ['E világi szörnyeteg az ellenfél?', 'Is the foe a monster of this world?'] }),
  situation('Közönség előtt', ['Bekapcsolja a Gladiátor közönsége fortélyt.', 'Switches on the Gladiátor közönsége fortély.'], {}, { page: 'fortelyok.harci/gladiator_kozonsege', question: ['Elég nagy és lelkes a közönség?', 'Is the crowd large and loud enough?'] }),
  situation('Páros harc', ['A begyakorolt társ mellett a fortély fokonként TÉ és VÉ +5-öt ad, kevés ellenféllel szemben KÉ +5-öt is.', 'Beside the trained partner the fortély gives TÉ and VÉ +5 a fok, and against few foes KÉ +5 too.'], (foes, { fok }) => all(foes <= fok('paros-harc') ? 5 : 0, 5 * fok('paros-harc')), { page: 'fortelyok.harci/paros_harc', grades: upTo(9), question: HOW_MANY_FOES }),
  situation('Körkörös harc', ['Ebben a körben senki sem kerül a háta mögé.', 'Nobody gets behind it this round.'], (_, { fok }) => ({ circles: fok('korkoros-harc') > 0 }), { page: 'fortelyok.harci/korkoros_harc', lasts: [0], question: HAS_CIRCLED }),
  situation('Harci láz', ['Őrjöngve erősebbet üt és kevésbé érzi a sebeit, de VÉ -10, és a pajzsa nem véd. Amíg tart, több ÉP-je van.', 'In a frenzy it hits harder and feels its wounds less, but has VÉ -10 and no use of its shield. While it lasts it has more ÉP.'], (n) => ({ ...FRENZY[n - 1], ve: -10, shieldDamage: 99 }), { page: 'fortelyok.harci/harci_laz', grades: upTo(3), cap: ({ fok }) => Math.min(3, fok('harci-laz')), bars: ({ fok }) => fok('harci-laz') === 0 && ['a fortély kell hozzá.', 'it needs the fortély.'], question: ['Hányadik fokon tört rá a láz?', 'At which fok has the frenzy come?'] }),
  situation('Tömegharc', ['Sok szereplős csatában TÉ +20, a VÉ nem kopik, minden tízesre kerekedik, és nincs páncéldobás. A seb tíz SP-nként 6, 12 vagy 20 ÉP, 31 SP-től halál.', 'In a battle of many, TÉ is +20, VÉ does not wear down, all is rounded to tens, and armour is not rolled. By tens of SP a wound is 6, 12 or 20 ÉP, and from 31 it kills.'], { te: 20, tireless: true, massBattle: MASS_BATTLE }, { page: '064_01_harc_menete_osszefoglalas', question: ['Az egyszerűsített szabállyal játszotok? Akkor mindenki kapja meg.', 'Are you using the simplified rule? Then give it to everyone.'] }),
  situation('Harcos elme', ['A fortély 4. fokán Teljes védekezésben ebben a körben csak a seb visz el VÉ-t.', 'At fok 4 of the fortély, in Teljes védekezés only a wound takes VÉ this round.'], {}, { page: 'fortelyok.harci/harcos_elme', lasts: [0], bars: ({ fok }) => fok('harcos-elme') < 4 && ['a fortély 4. foka kell hozzá.', 'it needs fok 4 of the fortély.'], question: ['Sikerült az Összpontosítás-próba 15 + az ellenfelek száma ellen?', 'Did the Összpontosítás check against 15 + the number of foes succeed?'] }),
  torment(HATRED, () => FEAR),
  ...COMMON_STATUSES,
]

export const FORTELYOK: Record<string, FortelyEffect> = {
  belharc: (fok, bearer) =>
    bearer.has('belharci-szituacio') &&
    bearer.profile.blade === 0 &&
    harcmodorOf(bearer) === 'kozelharc' &&
    all(2 * fok, 3 * fok),
  'elsopro-roham': (_, bearer) => bearer.has('roham') && { ke: 5, chargeSp: Math.max(0, eroOf(bearer)) },
  farasztas: (_, { has }) => has('faraszto') && { tiresMore: 2 },
  fegyverrantas: (fok, { has }) => has('fegyverrantas') && { ke: 5 * fok },
  'gladiator-bestiai': (_, { has }) => has('szornyeteg-elleni-harc') && { ve: 10 },
  'gladiator-kozonsege': (_, { has }) => has('kozonseg-elott') && { te: 10 },
  'harc-helyhez-kotve': (_, { has }) => has('helyhez-kotve') && all(5, 10),
  'harcos-elme': (fok, { has }) => ({
    eases: fok > 3 && has('harcos-elme') && has('teljes-vedekezes') ? Infinity : Math.min(3, fok),
  }),
  kaszabolas: (fok) => ({ cleaves: fok > 1 ? Infinity : 1 }),
  testor: (fok, { has }) => has('vedo-ertek-kiterjesztese-masra') && { wardVe: fok > 1 ? 25 : 10 },
}
