/** Of the first two words, without an epithet after a comma. */
export const initialsOf = (name: string): string =>
  (name.split(',')[0]?.match(/(?<![\p{L}\p{M}\p{N}'’])[\p{L}\p{N}]/gu) ?? ['?']).slice(0, 2).join('').toUpperCase()
