// Where a sheet's pages end, and where its ruled lines go. CSS alone cannot ask whether the rest would fit.

/** In px; paper lays lines out a little differently from the screen that they are measured on. */
const SLACK = 8

/** Measures one sheet, and returns the changes to make. */
function plan(play: HTMLElement): () => void {
  const article = play.parentElement
  const lines = play.querySelector<HTMLElement>('.lines')
  if (!article || !lines) return () => {}
  const page = parseFloat(getComputedStyle(play).minHeight)
  const room = lines.offsetHeight
  const rest = article.offsetHeight - play.offsetHeight
  const { bottom } = article.getBoundingClientRect()
  const lastTables = [...article.querySelectorAll('.listing')].filter(
    (table) => bottom - table.getBoundingClientRect().top <= page - SLACK,
  )

  return () => {
    if (rest <= room) {
      // Everything fits on one page, and the lines come last.
      play.style.minHeight = '0'
      lines.style.height = `${Math.max(0, room - rest - SLACK)}px`
      article.append(lines)
    } else if (room > 0 && rest <= page) {
      play.style.breakAfter = 'page'
    } else {
      // The lines give way, and a table is split only where that saves a page.
      play.style.minHeight = '0'
      for (const table of lastTables) table.classList.add('whole')
    }
  }
}

/** All are measured before any is changed, so that a booklet is laid out once. */
export function breakSheets(): void {
  for (const change of [...document.querySelectorAll<HTMLElement>('.play')].map(plan)) change()
}
