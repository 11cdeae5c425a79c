import { Laptop } from './laptop'
import { handInByFile, OfflineLesson } from './offline-lesson'
import { RoomLesson } from './room-lesson'
import { School } from './school'

const CLASS_IDS = ['A', 'B']

const room = (...parts) => ({ Lesson: RoomLesson, parts })
const offline = (...parts) => ({ Lesson: OfflineLesson, parts })

/** Each day's lesson for each class, as the parts that it is made of. */
const TIMETABLE = [
  [
    room(['drill', 'wrongNameMoved', 'movedInMidDrill'], ['ask'], ['leaveOpen']),
    offline(['wrongName'], ['sets'], ['handIn'], ['recess'], ['games'], ['handIn']),
  ],
  [
    room(['ask'], ['recess'], ['games'], ['closeOnHeldWork']),
    room(['drill', 'wrongNameStruck', 'wrongNameCorrected'], ['practise'], ['removeWithHeldWork']),
  ],
  [offline(['wrongName'], ['sets'], ['handIn']), offline(['sets'], ['handIn'])],
  [
    room(['drill', 'wrongNameCorrected', 'wrongNameStruck'], ['removeWithHeldWork']),
    room(['games'], ['ask'], ['leaveOpen']),
  ],
  [
    offline(['games'], ['sets'], ['handIn']),
    room(['ask'], ['drill', 'movedInMidDrill', 'wrongNameMoved'], ['closeOnHeldWork']),
  ],
]

/** The teacher changes laptops after this day, when no room is open. */
const NEW_LAPTOP_AFTER_DAY = 2

/** `tries` and `moves` list how many a child may make in a drill, and a pair in a game. */
export const SIZES = {
  small: {
    children: 4,
    tablets: 3,
    days: 2,
    tries: [1, 2, 3],
    moves: [4, 6, 8],
    localGames: 3,
    endings: ['resigned', 'draw'],
    mishapsPerTap: 0.2,
  },
  full: {
    children: 45,
    tablets: 20,
    days: 5,
    tries: [...Array(8).fill(1), ...Array(8).fill(2), 3, 3, 4, 14],
    moves: [2, 4, 6, 8],
    localGames: 4,

    endings: ['played out', ...Array(5).fill('draw'), ...Array(18).fill('resigned')],
    mishapsPerTap: 0.08,
  },
}

function seat({ chance, tablets }, children): void {
  const seating = chance.shuffled(children)
  for (const [index, tablet] of tablets.entries()) {
    tablet.group = seating.filter((_, place) => place % tablets.length === index)
    tablet.holder = tablet.group[0]
    tablet.wasUsedAlone = false
  }
}

async function changeLaptop(school, name: string): Promise<void> {
  await school.mishaps.over()
  const old = school.laptop
  const [file, next] = [await old.backUp(), new Laptop(school, name)]
  await next.restore(file)
  old.page.kill()
  school.laptop = next
  school.count('backups restored on another laptop')
}

async function liveWeek(school): Promise<void> {
  const { size, clock, tablets } = school
  await clock.hold(school.server.start())
  const classes = []
  for (const id of CLASS_IDS) classes.push(await school.laptop.addClass(id, size.children))

  for (const [day, lessons] of TIMETABLE.slice(0, size.days).entries()) {
    for (const [period, { Lesson, parts }] of lessons.entries()) {
      school.lesson++
      await school.takeBreak(period === 0 ? 'nights' : 'breaks between classes')
      seat(school, classes[period])
      const lesson = new Lesson(school, CLASS_IDS[period])
      await lesson.begin()
      for (const [part, ...details] of parts) await lesson[part](...details)
    }
    if (day + 1 === NEW_LAPTOP_AFTER_DAY) await changeLaptop(school, 'second laptop')
  }

  // At the end of the week, each tablet hands in whatever it still offers.
  await school.mishaps.over()
  await clock.sleep(10_000)
  for (const id of CLASS_IDS) await Promise.all(tablets.map((tablet) => handInByFile(tablet, id)))
  await school.checkRecords(classes.flat())
  await changeLaptop(school, 'third laptop')
  await school.checkRecords(classes.flat())
}

/** Runs a week, and resolves to how often each thing happened and to what the product got wrong. */
export async function simulateWeek(appScript, size, seed: number) {
  const school = new School(appScript, size, seed)
  try {
    await school.clock.run(liveWeek(school), () => school.checkClaims())
  } catch (error) {
    school.reportError(`Lesson ${school.lesson} stopped`, error)
  } finally {
    await school.close()
  }
  return { counts: school.counts, faults: school.faults }
}
