/** The end is a closing remark in brackets, or a number or letter, with the space before it. Any other word yields to the name. */
export function splitName(name: string): { start: string; end: string } {
  const end = /(?: \([^()]{1,12}\)| [\d/]+\.?| \p{Lu}{1,4}\.?)$/u.exec(name)?.[0] ?? ''
  return { start: name.slice(0, name.length - end.length), end }
}
