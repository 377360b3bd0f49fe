export const priestOf = (edition: string) => ({
  edition,
  name: 'Benedek atya',
  level: 7,
  attributes: { Önuralom: 2 },
  skills: [
    { name: 'Tradíció', subject: 'Szakrális (Domvik)', level: 7 },
    { name: 'Életerő szféra', level: 7 },
    { name: 'Lélek szféra', level: 5 },
    { name: 'Idézés szféra', level: 7 },
    { name: 'Anyag szféra', level: 5 },
  ],
  caster: { kegy: 2 },
})

const fireball = { arkanum: 'Elemi mágia', strength: 7, complexity: 13 }

export const mageOf = (edition: string) => ({
  edition,
  name: 'Ailtas',
  level: 7,
  attributes: { Intelligencia: 2, Önuralom: 3 },
  skills: [
    { name: 'Tradíció', subject: 'Magasmágia', level: 7 },
    { name: 'Elemi mágia', level: 5 },
    { name: 'Illúziók', level: 4 },
  ],
  caster: {
    spells: [
      { name: 'Tűzgolyó', formulas: [fireball] },
      { name: 'Vízgömbnek álcázott tűz', formulas: [fireball, { arkanum: 'Illúziók', strength: 4, complexity: 14 }] },
    ],
  },
})
