export const selection = {
  select: ['Kijelölés: {name}', 'Select {name}'],
  selectAll: ['Mindenki kijelölése', 'Select everyone'],
} as const
