import type { ModelPicture } from '@/core/models/picture'
import type { Scene } from './scene'

type View = ModelPicture['view']
type Draw<Name extends View> = (
  picture: Extract<ModelPicture, { view: Name }>,
  isWide: boolean,
) => Scene

export type DrawScene = (picture: ModelPicture, isWide: boolean) => Scene

const VIEWS: { [Name in View]: () => Promise<Partial<{ [Each in View]: Draw<Each> }>> } = {
  counters: () => import('./scenes/counters'),
  groups: () => import('./scenes/groups'),
  frames: () => import('./scenes/frames'),
  line: () => import('./scenes/line'),
  expression: () => import('./scenes/expression'),
  blocks: () => import('./scenes/blocks'),
  array: () => import('./scenes/arrays'),
  split: () => import('./scenes/arrays'),
  area: () => import('./scenes/area'),
  axes: () => import('./scenes/axes'),
  // The bars of two radicals can become a rectangle of squares.
  bars: async () => ({ ...(await import('./scenes/bars')), ...(await VIEWS.squares()) }),
  squares: () => import('./scenes/squares'),
}

/** A page that is for printing waits for this, since a printer does not wait for a picture. */
export async function loadEveryScene(): Promise<void> {
  await Promise.all(Object.values(VIEWS).map((load) => load()))
}

/** Fetches the code that draws every state of a model that starts with this view. */
export async function loadScenes(first: View): Promise<DrawScene> {
  const views = await VIEWS[first]()
  return (picture, isWide) => (views[picture.view] as DrawScene)(picture, isWide)
}
