import { expect, it } from 'vitest'
import { nameOfChange } from './action-names'

it('names one or two numbers with their values, and more changes without', () => {
  const [ep, ve] = [
    { label: 'ÉP', to: '3' },
    { label: 'VÉ', from: '1', to: '2' },
  ]
  expect(nameOfChange('Füge', [ve])).toBe('Füge: VÉ 1 → 2')
  expect(nameOfChange('Füge', [ep, ve])).toBe('Füge: ÉP 0 → 3, VÉ 1 → 2')
  expect(nameOfChange('Füge', [ep, { label: 'Név', from: 'A', to: 'B' }])).toBe('Füge: +ÉP, Név')
  expect(nameOfChange('Füge', [ep, ve, ve])).toBe('Füge: +ÉP, VÉ, VÉ')
})
