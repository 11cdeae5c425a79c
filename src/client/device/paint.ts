/** Puts off what need not hold up the frame that is about to be painted. */
export function afterPaint(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work))
}
