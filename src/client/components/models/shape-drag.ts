import { shallowRef, type Ref } from 'vue'
import type { Shape } from './scene'
import { middleOf, nearestTo, type ScenePoint } from './targets'

/** A finger that moves less than this many pixels has only tapped. */
const LEAST_DRAG_PX = 10

/**
 * A drag is another way to touch a target. A counter follows the finger and makes its own move when
 * it is let go. A drag along a scale touches the place where it ends.
 */
export function useShapeDrag(
  svg: Readonly<Ref<SVGSVGElement | null>>,
  targets: Readonly<Ref<readonly Shape[]>>,
  touch: (id: string) => void,
) {
  const held = shallowRef<(Partial<ScenePoint> & { id: string }) | null>(null)
  let start: { target: Shape; event: PointerEvent } | null = null
  let hasDragged = false

  const pointOf = ({ clientX, clientY }: PointerEvent): ScenePoint =>
    new DOMPoint(clientX, clientY).matrixTransform(svg.value?.getScreenCTM()?.inverse())

  function press(target: Shape, event: PointerEvent) {
    hasDragged = false
    if (!event.isPrimary || (target.form !== 'counter' && !target.slides)) return
    start = { target, event }
    ;(event.currentTarget as Element).setPointerCapture(event.pointerId)
  }

  function move(event: PointerEvent) {
    if (start?.event.pointerId !== event.pointerId) return
    const [dx, dy] = [event.clientX - start.event.clientX, event.clientY - start.event.clientY]
    if (!held.value && Math.hypot(dx, dy) < LEAST_DRAG_PX) return
    const { x, y } = pointOf(event)
    const { id, slides } = start.target
    held.value = slides && slides !== id ? { id: slides, x } : { id, x, y }
  }

  function cancel() {
    start = held.value = null
  }

  function release(event: PointerEvent) {
    if (start?.event.pointerId !== event.pointerId) return
    const { target } = start
    hasDragged = held.value !== null
    cancel()
    if (!hasDragged) return
    const places = targets.value.filter(({ id, slides }) => slides && slides !== id)
    const place = target.slides ? nearestTo(pointOf(event), places) : undefined
    touch((place ?? target).id)
  }

  /** A mouse clicks at the end of a drag too, and that click is not a second move. */
  function click(target: Shape) {
    if (!hasDragged) touch(target.id)
    hasDragged = false
  }

  function placed(shape: Shape): Shape {
    if (held.value?.id !== shape.id) return shape
    const { x, y } = { ...middleOf(shape), ...held.value }
    return { ...shape, x: x - shape.width / 2, y: y - shape.height / 2 }
  }

  return { held, placed, press, move, release, cancel, click }
}
