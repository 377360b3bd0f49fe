import { parseNumber } from '../../ui/parse-number'

/** A real k10 shows its 10 as 0, and a k100 its 100 as 00. */
export function parseDie(text: string, faces: number): number | undefined {
  const isTopFace = (faces === 10 && text.trim() === '0') || (faces === 100 && text.trim() === '00')
  return isTopFace ? faces : parseNumber(text, { min: 1, max: faces })
}
