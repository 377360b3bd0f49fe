import { expect, test } from 'vitest'
import { newStatus } from '../../game/effects/effects'
import { createRulebook } from '../../game/rulebook'
import { K20 } from '../edition'
import { leftOutOf, writeBuilderFile } from './files'
import { read } from './testing/built'

const rules = createRulebook(K20)
const reading = (...texts: string[]) => read({}, { aktív_státuszok: texts })
const written = (character) => JSON.parse(writeBuilderFile(character)).session.aktív_státuszok

test('active statuses become effects, and go back as they came', () => {
  const texts = ['Rosszullét (2)', 'Sérült (1)', 'Érzékvesztés: Látás (3)', 'Átkozott Viselkedés (1)', 'Csuklás (2)']
  const { character, notes } = reading(...texts)
  expect(character.effects).toMatchObject([
    { id: 'rosszullet', grade: 2 },
    { id: 'erzekvesztes', subject: 'Látás', grade: 3 },
    { id: 'atkozott', subject: 'Viselkedés', grade: 1 },
    { id: '', name: 'Csuklás', grade: 2 },
  ])
  expect(notes.filter(({ code }) => code === 'unknown-status')).toMatchObject([{ params: { name: 'Csuklás (2)' } }])
  expect(written(character)).toEqual(texts)
})

test('what was given or ended here shows in the file, each status once', () => {
  const { character } = reading('Rosszullét (2)', 'Fizikai (1)')
  const effects = [
    character.effects[1],
    newStatus(rules, 'Fizikai', { grade: 3 }),
    newStatus(rules, 'Zavar', { grade: 1 }),
    newStatus(rules, 'Zavar', { grade: 1 }),
    newStatus(rules, 'aldott', { grade: 2, subject: 'Erő' }),
    newStatus(rules, 'atkozott', { subject: 'Mászás' }),
  ]
  const texts = written({ ...character, effects })
  expect(texts).toEqual(['Fizikai (3)', 'Zavar (1)', 'Áldott Tulajdonság: Erő (2)', 'Átkozott Képzettség: Mászás (1)'])
  expect(reading(...texts).character.effects.slice(2)).toEqual(effects.slice(4))
})

test('the effects that stay behind are named, but never a secret one', () => {
  const effects = [
    newStatus(rules, 'Rosszullét'),
    newStatus(rules, 'Vérzés'),
    { kind: 'own', id: '', name: 'Másnap' },
    { kind: 'own', id: '', name: 'Átok', secret: true },
    { kind: 'poison', id: '', name: 'Lórúgás', minutes: 5, dose: { strength: 5 } },
  ]
  const named = (via) =>
    leftOutOf({ ...reading().character, effects }, via).filter(({ code }) => /effects|statuses/.test(code))
  expect(named('file').map(({ params }) => params.names)).toEqual(['Vérzés (1); Másnap'])
  expect(named('link').map(({ params }) => params.names)).toEqual(['Vérzés (1); Másnap', 'Rosszullét (1)'])
})
