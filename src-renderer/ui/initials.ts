/** Of the first two words, without an epithet after a comma. A number stays whole, for the twelfth guard. */
export const initialsOf = (name: string): string =>
  (name.split(',')[0]?.match(/(?<![\p{L}\p{M}\p{N}'’])(\p{L}|\p{N}{1,3})/gu) ?? ['?'])
    .slice(0, 2)
    .join('')
    .toUpperCase()
