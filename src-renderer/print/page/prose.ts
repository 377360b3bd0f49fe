/** A long run of blank lines would print as an empty page. */
export const tidyProse = (text: string): string =>
  text.replace(/\s+/g, (gap) => (gap.split('\n').length > 3 ? '\n\n' : gap)).trim()
