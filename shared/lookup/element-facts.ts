// Elemi mágia's tables, as facts of its article.
import { say, type Phrase } from '../core/phrase'
import type { Language } from '../core/text'
import {
  ELEMENTALS,
  FORMS,
  FURTHER_PART,
  MOVEMENTS,
  UNWILLING,
  elementComplexity,
  elementSp,
  spreadStrength,
} from '../game/magic/elements'
import type { ArticleFact } from './article'

export function elementFacts(language: Language): ArticleFact[] {
  const fact = (label: Phrase, value: Phrase, figures: Record<string, string | number>): ArticleFact => ({
    label: say(label, language),
    value: say(value, language, figures),
  })
  const summoning = ELEMENTALS.map(({ name, summoning }) => `${name} ${summoning}`).join(', ')
  const banishing = ELEMENTALS.map(
    ({ name, banishing }) => `${name} E ${banishing.strength}, K ${banishing.complexity}`,
  ).join('; ')
  return [
    fact(['Őselem sebzése', "An element's damage"], ['k20 + Erősség - {less} SP', 'k20 + Erősség - {less} SP'], {
      less: -elementSp(0),
    }),
    fact(
      ['Forma (K)', 'Form (K)'],
      [
        'gömb, nyíl, kitörés, szőnyeg, fal {basic}; aura, sátor, zápor, csóva, kard {advanced}; szabad forma {free}; minden további rész +{part}',
        'ball, arrow, burst, carpet, wall {basic}; aura, tent, shower, jet, sword {advanced}; free form {free}; each further part +{part}',
      ],
      { ...FORMS, part: FURTHER_PART },
    ),
    fact(
      ['Mozgatás (K)', 'Movement (K)'],
      [
        'lassú +{slow}, futó emberé +{average}, gyors +{fast}, még gyorsabb +{faster}, leggyorsabb +{fastest}. A gyors tűzgolyó így K {fireball}.',
        "slow +{slow}, a runner's +{average}, fast +{fast}, faster +{faster}, fastest +{fastest}. So a fast fireball is K {fireball}.",
      ],
      { ...MOVEMENTS, fireball: elementComplexity('basic', 'fast') },
    ),
    fact(
      ['Méret', 'Size'],
      [
        'Az Erősség eloszlik a métereken: az E 6-os, 3 méteres fal úgy hat, mint az E {acts}.',
        'The Erősség is divided by the metres: a 3 metre wall of E 6 acts as E {acts}.',
      ],
      { acts: spreadStrength(6, 3) },
    ),
    fact(['Elementál idézése', 'Summoning an elemental'], ['E és K: {summoning}', 'E and K: {summoning}'], {
      summoning,
    }),
    fact(
      ['Elementál űzése', 'Banishing an elemental'],
      ['{banishing}. Ha maradni akar, K +{more}.', '{banishing}. K +{more} if it wants to stay.'],
      { banishing, more: UNWILLING },
    ),
  ]
}
