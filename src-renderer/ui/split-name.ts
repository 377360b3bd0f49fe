/** The end is a closing remark in brackets, or else the last word, with the space before it. */
export function splitName(name: string): { start: string; end: string } {
  const end = /(?: \([^()]{1,12}\)| \S+)$/.exec(name)?.[0] ?? ''
  return { start: name.slice(0, name.length - end.length), end }
}
