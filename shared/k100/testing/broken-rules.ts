// For every problem code, characters just inside its rule and just outside it.
import type { ProblemCode } from '../../game/problems/problem'
import { melee, ranged, type Spec } from './characters'

type Pair = [inside: Spec, outside: Spec]
const at = <Value>(inside: Value, outside: Value, spec: (value: Value) => Spec): Pair => [spec(inside), spec(outside)]

const pair = (main: string, off: string) => [melee(main, { hand: 'main' }), melee(off, { hand: 'off' })]
/** With a CM bought, as a level on which nothing was spent binds no level-up. */
const fromLevel3 = (before: object, now: Spec, level = 4): Spec => ({
  level,
  cm: 1,
  milestones: [{ level: 3, cm: 1, ...before }],
  ...now,
})
const lexikum = (level: number) => ({ skills: [{ name: 'Lexikum', level }] })

const THRESHOLDS: Record<ProblemCode, Pair[]> = {
  'kp-overspent': [
    at(0, -1, (emlekezet) => ({ emlekezet, skills: { Lexikum: 10, Kvantikum: 7 } })),
    at(1, 0, (Vakság) => ({ skills: { Lexikum: 14 }, fortelyok: { Vakság } })),
  ],
  'primer-kp-overspent': [
    at(25, 26, (cm) => ({ cm })),
    at(25, 26, (cm) => ({ cm, fortelyok: { Vakság: 1 } })),
    at(2, 1, (intelligencia) => ({ cm: 26, intelligencia })),
  ],
  'attribute-points-overspent': [
    at(0, 1, (gyorsasag) => ({ ero: 5, edzettseg: 3, ugyesseg: 2, gyorsasag })),
    at(4, 3, (level) => ({ level, ero: 5, edzettseg: 4, ugyesseg: 1 })),
  ],
  'attribute-outside-race-limit': [
    at(5, 6, (ero) => ({ ero })),
    at(6, 7, (ugyesseg) => ({ race: 'Elf', ugyesseg })),
    at(-2, -3, (ugyesseg) => ({ race: 'Elf', ugyesseg })),
  ],
  'hm-over-limit': [at(5, 6, (ve) => ({ level: 3, skills: { Kardvívás: 3 }, hm: { te: 4, ve } }))],
  'hm-imbalance': [
    at(6, 7, (te) => ({ level: 2, hm: { te, ve: 0 } })),
    at(7, 8, (ve) => ({ level: 2, hm: { te: 1, ve } })),
  ],
  'cm-over-limit': [at(16, 17, (cm) => ({ level: 4, cm }))],
  'free-picks-exceeded': [
    at(3, 2, (level) => ({ level, fortelyok: { 'Kultúrkör: erv': 1, 'Kultúrkör: elf': 1 } })),
    at(true, false, (gift) => ({ fortelyok: { 'Helyismeret: Erion': 1, 'Helyismeret: Pyarron': { gift } } })),
  ],
  'language-points-overspent': [
    at(1, 2, (fok) => ({ fortelyok: { 'Nyelvismeret: Közös': fok } })),
    at(4, 3, (Nyelvtanulás) => ({ skills: { Nyelvtanulás }, fortelyok: { 'Nyelvismeret: elf': 1 } })),
  ],
  'skill-over-cap': [
    at(4, 5, (Kardvívás) => ({ level: 4, skills: { Kardvívás } })),
    at(7, 8, (Lexikum) => ({ level: 4, skills: { Lexikum } })),
    at('njk', 'jk', (kind) => ({ kind, skills: { Kardvívás: 15 } })),
  ],
  'fok-over-cap': [
    at(2, 3, (Nyomolvasás) => ({ fortelyok: { Nyomolvasás } })),
    at(3, 4, (mesterfegyver) => ({ weapons: [melee('Tőr', { mesterfegyver })] })),
  ],
  'prerequisite-unmet': [
    at(5, 6, (Kardvívás) => ({ skills: { Kardvívás } })),
    at(1, 0, (ugyesseg) => ({ ugyesseg, skills: { Kardvívás: 6 } })),
    at(1, 2, (Fakír) => ({ onuralom: 2, fortelyok: { Fakír } })),
    at(5, 4, (Hajítás) => ({ gyorsasag: 1, skills: { Hajítás }, fortelyok: { 'Gyors lövés': 1 } })),
    at(1, 2, (Infralátás) => ({ race: 'Félelf', fortelyok: { Infralátás } })),
    at(3, 2, (level) => ({ skills: { 'Tradíció: Papi': level }, fortelyok: { Írástudó: 1 } })),
    at('Papi', 'Slan', (name) => ({ skills: { [`Tradíció: ${name}`]: 1 }, fortelyok: { 'Mágiamódszer: Áldás': 1 } })),
    ...[1, 2, 3].map((mesterfegyver) =>
      at(4 * mesterfegyver, 4 * mesterfegyver - 1, (Hajítás) => ({
        ugyesseg: 3,
        skills: { Hajítás, Közelharc: 12 },
        weapons: [ranged('Tőr', { mesterfegyver })],
      })),
    ),
    at(2, 1, (ero) => ({ ero, weapons: [melee('Kard, lovag')] })),
    at(2, 1, (ero) => ({ ero, weapons: pair('Kard, szablya', 'Kard, szablya') })),
    at(3, 2, (Közelharc) => ({
      ugyesseg: 1,
      skills: { Kardvívás: 6, Közelharc },
      fortelyok: { 'Kétkezes harc': 1 },
      weapons: pair('Kard, hosszú', 'Tőr'),
    })),
    at(2, 1, (ero) => ({ ero, armour: { structure: 'lemez' } })),
    at(false, true, (worn) => ({ armour: { structure: 'lemez', worn } })),
    at(1, 0, (ero) => ({ ero, shield: { size: 'kozepes' } })),
    at(2, 1, (ero) => ({ ero, shield: { size: 'nagy' } })),
  ],
  'duplicate-entry': [
    at('ács', 'KOVACS', (subject) => ({ skills: { 'Szakma: kovács': 1, [`Szakma: ${subject}`]: 1 } })),
    at('Tánc', 'heraldika', (name) => ({ fortelyok: { Heraldika: 1, [name]: 1 } })),
  ],
  'subject-missing': [at('Szakma: ács', 'Szakma', (name) => ({ skills: { [name]: 1 } }))],
  'sense-required': [
    at(1, 0, (Infralátás) => ({ race: 'Elf', fortelyok: { Infralátás } })),
    at('Dzsenn', 'Törpe', (race) => ({ race })),
    at(0, 1, (level) => ({ race: 'Amund', skills: { 'Tradíció: Amund': level } })),
  ],
  'closed-to-race': [at('Ember', 'Amund', (race) => ({ race, skills: { 'Pszí használat': 1 } }))],
  'several-traditions': [
    at('Dzsenn', 'Papi', (name) => ({ skills: { 'Tradíció: Magasmágia': 1, [`Tradíció: ${name}`]: 1 } })),
  ],
  'quality-out-of-range': [
    at(5, 6, (quality) => ({ weapons: [ranged('Nyílpuska', { quality })] })),
    at(-5, -6, (quality) => ({ weapons: [ranged('Nyílpuska', { quality })] })),
    at(-2, -3, (quality) => ({ armour: { structure: 'bor', quality } })),
  ],
  'blades-too-long': [at('Kard, rövid', 'Kard, hosszú', (off) => ({ weapons: pair('Kard, másfélkezes', off) }))],
  'needs-both-hands': [at('Kard, másfélkezes', 'Kard, kétkezes', (main) => ({ weapons: pair(main, 'Tőr') }))],
  'raised-too-fast': [
    at(5, 6, (Lexikum) => fromLevel3(lexikum(3), { skills: { Lexikum } })),
    at(3, 4, (Lexikum) => fromLevel3({}, { skills: { Lexikum } })),
    at(7, 8, (Lexikum) => fromLevel3(lexikum(3), { skills: { Lexikum } }, 5)),
    at(1, 2, (Nyomolvasás) => fromLevel3({}, { fortelyok: { Nyomolvasás } })),
    at(true, false, (gift) => fromLevel3({}, { fortelyok: { Nyomolvasás: { fok: 2, gift } } })),
    at(1, 2, (mesterfegyver) => fromLevel3({}, { weapons: [melee('Tőr', { mesterfegyver })] })),
    at([], [{ level: 3, cm: 1 }], (milestones) => ({ level: 4, cm: 1, milestones, skills: { Lexikum: 7 } })),
    at(0, 1, (cm) => ({ level: 4, cm, milestones: [{ level: 3, cm }], skills: { Lexikum: 7 } })),
  ],
  'attribute-fixed': [
    at(0, 1, (intelligencia) => fromLevel3({}, { intelligencia, ero: 2 })),
    at(-1, 1, (erzekenyseg) => fromLevel3({}, { erzekenyseg })),
  ],
  'creation-only': [
    at(0, 1, (Vakság) => fromLevel3({}, { fortelyok: { Vakság } })),
    at(0, 1, (Kétkezesség) => fromLevel3({}, { fortelyok: { Kétkezesség } })),
    at(1, 0, (level) =>
      fromLevel3({ skills: [{ name: 'Tradíció: Papi', level }] }, { skills: { 'Tradíció: Papi': 3 } }),
    ),
  ],
}

export const THRESHOLD_CASES = Object.entries(THRESHOLDS).flatMap(([code, pairs]) =>
  pairs.map(([inside, outside]) => ({ code, inside, outside, label: JSON.stringify(outside) })),
)
