const FONTS = ['400 1em "Source Sans 3"', '600 1em "Source Sans 3"', '700 1em Alegreya']

/** Otherwise the first screen is laid out twice, and its letters jump. The ő brings each font's second file. */
export const loadFonts = (): Promise<unknown> =>
  Promise.allSettled(FONTS.map((font) => document.fonts.load(font, 'aő')))
