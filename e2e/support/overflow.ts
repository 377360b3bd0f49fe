// What does not fit on the screen. The functions that are handed to the page can use nothing outside themselves.
import type { Page } from '@playwright/test'

function findOverflowing() {
  return [...document.querySelectorAll<HTMLElement>('html, body *')]
    .filter(
      (element) =>
        element instanceof HTMLElement &&
        element.checkVisibility() &&
        !element.closest('.visually-hidden, [aria-hidden=true], input, select, textarea'),
    )
    .filter((element) => {
      const { textOverflow, display } = getComputedStyle(element)
      const spills =
        display !== 'inline' &&
        textOverflow !== 'ellipsis' &&
        element.clientWidth > 1 &&
        element.scrollWidth > element.clientWidth + 1
      return spills || element.getBoundingClientRect().right > innerWidth + 1
    })
    .map((element) => `${element.tagName}.${element.className}: ${element.innerText.slice(0, 40)}`)
}

function findCutTexts() {
  const ruler = document.createElement('canvas').getContext('2d')!
  const SELECT_ARROW = 16

  function isCutField(field: HTMLInputElement | HTMLSelectElement, text: string) {
    const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(field)
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight)
    return ruler.measureText(text).width > room - (field instanceof HTMLSelectElement ? SELECT_ARROW : 0) + 1
  }

  /** What can be scrolled into sight is not cut. */
  function isCutBox(box: HTMLElement) {
    const { overflowX, overflowY } = getComputedStyle(box)
    const hides = (overflow: string) => overflow === 'hidden' || overflow === 'clip'
    return (
      (hides(overflowX) && box.scrollWidth > box.clientWidth) ||
      (hides(overflowY) && box.scrollHeight > box.clientHeight + 3)
    )
  }

  return [...document.querySelectorAll('body *')].flatMap((element) => {
    if (!(element instanceof HTMLElement) || element.closest('.visually-hidden')) return []
    if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return []
    const isTyped = element instanceof HTMLInputElement && ['text', 'number', 'search'].includes(element.type)
    const shown = isTyped ? element.value : element instanceof HTMLSelectElement && element.selectedOptions[0]?.label
    const isCut = shown ? isCutField(element as HTMLInputElement, shown) : isCutBox(element)
    const text = isCut ? (shown || element.innerText).trim() : ''
    const place = element.parentElement?.closest('[class]')?.className
    return text ? [`.${place} ${element.tagName}.${element.className}: ${text.slice(0, 80)}`] : []
  })
}

/** Whatever sticks out of the window sideways, or makes a part of it scroll that way. */
export const overflowing = (page: Page) => page.evaluate(findOverflowing)

/** Texts that end in an ellipsis or are clipped by their box, in fields too. */
export const cutTexts = (page: Page) => page.evaluate(findCutTexts)
