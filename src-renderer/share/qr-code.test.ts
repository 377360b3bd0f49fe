import { expect, test } from 'vitest'
import { MAX_QR_LENGTH, qrCodeOf } from './qr-code'

const versionFor = (length: number) => (qrCodeOf('x'.repeat(length))!.side - 25) / 4

test("a code is never of the version that the builder's scanner cannot read", () => {
  expect([1003, 1004, 1091, 1171].map(versionFor)).toEqual([22, 24, 24, 24])
})

test('the limit is that of the largest code', () => {
  expect(versionFor(MAX_QR_LENGTH)).toBe(40)
  expect(qrCodeOf('x'.repeat(MAX_QR_LENGTH + 1))).toBeUndefined()
})
