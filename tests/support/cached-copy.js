import { expect } from '@playwright/test'

const hasCopy = () =>
  fetch('./', { cache: 'only-if-cached', mode: 'same-origin' })
    .then((response) => response.arrayBuffer())
    .then(Boolean, () => false)

/** Waits until a tablet on plain HTTP could open the app with its server off. */
export const untilCopyIsCached = (page) =>
  expect.poll(() => page.evaluate(hasCopy), { intervals: [500], timeout: 60_000 }).toBe(true)
