import pLimit from 'p-limit'
import { Device, text } from './device'
import { answerLine, gameLine } from './ledger'

/** The teacher's laptop, and what the teacher does on it. */
export class Laptop extends Device {
  /** The teacher does one thing at a time. */
  readonly inTurn = pLimit(1)

  /** Enters a class of sample students, and resolves to them. */
  async addClass(classId: string, size: number) {
    const { saveClass, saveStudent, readRegister } = this.probe
    await saveClass({ id: classId, name: `Sample ${classId}`, archived: false })
    const ids = Array.from({ length: size }, (_, index) => `${classId}${index + 1}`)
    for (const id of ids)
      await saveStudent(classId, { name: `Sample, ${id}`, sex: null, lrn: null }, id)
    const { students } = await readRegister()
    return ids.map((id) => ({ id, classId, name: students.get(id).displayName }))
  }

  /** These students' records as the reports read them, in the ledger's words. */
  async recordsOf(ids: readonly string[]): Promise<Map<string, string[]>> {
    const register = await this.probe.readRegister()
    const students = ids.map((id) => register.students.get(id))
    const linesOf = ({ answers, results }) => [
      ...answers.map(({ answer }) => answerLine(answer)),
      ...results.map(gameLine),
    ]
    const works = await this.probe.workOf(register, students)
    return new Map(works.map((work) => [work.student.id, linesOf(work)]))
  }

  /** Taps a button, again if the server was out of reach, until `isDone`. */
  private async tapUntil(label: string, isDone: () => unknown): Promise<void> {
    await this.keepDoing(`"${label}" to work`, async () => {
      if (isDone()) return true
      if (this.button(label)) this.click(this.button(label))
      return this.until(isDone, 5000)
    })
  }

  private get roomCode(): string | undefined {
    return /teacher\/rooms\/(\w+)/.exec(this.page.window.location.hash)?.[1]
  }

  /** Opens a room in which the players work out their own scores, and resolves to its code. */
  async openRoom(classId: string): Promise<string> {
    await this.go('/teacher')
    await this.go(`/teacher/rooms?classId=${classId}`)
    await this.choose('player')
    await this.tapUntil(text('rooms.new.open'), () => this.roomCode)
    return this.roomCode
  }

  /** Resolves to the set's code. */
  async sendDrill(): Promise<string> {
    await this.tap(text('console.drill.button'))
    await this.tap(text('console.send'))
    return (await this.until(() => this.shown('sent'))).sent.code
  }

  async askQuestion(): Promise<void> {
    await this.tap(text('console.question.title'))
    await this.tap(text('console.send'))
    await this.until(() => this.shown('asked'))
  }

  async endQuestion(): Promise<void> {
    await this.tap(text('asking.reveal'))
    await this.until(() => this.shown('asked').asked.revealed)
    await this.tap(text('asking.end'))
  }

  async pairEveryone(): Promise<void> {
    await this.tap(text('rooms.pairAll'))
    await this.until(() => this.hasUnfinishedGames)
  }

  get hasUnfinishedGames(): boolean {
    return this.screenText.includes(text('rooms.ruling.all'))
  }

  /** `choice` says whose the work is: `keep`, `strike`, or `move` to `owner`. */
  async freeName({ name }, choice: string, owner?): Promise<void> {
    await this.tap(text('rooms.people.button'))
    await this.tap(`${text('rooms.people.free')}: ${name}`)
    const isList = () => this.findAll('.person').length > 0
    await this.school.clock.sleep()
    if (choice !== 'keep' || !isList()) {
      await this.choose(choice)
      if (owner) this.fill(await this.until(() => this.findAll('select')[0]), owner.id)
      await this.tapUntil(text('sittings.free.action'), isList)
    }
    await this.closePeopleWithout(name)
  }

  private async closePeopleWithout(name: string): Promise<void> {
    const label = `${text('rooms.people.free')}: ${name}`
    await this.until(() => this.findAll('.person').length > 0 && !this.button(label))
    await this.tap(text('common.close'))
  }

  /** Follows the notice that a child has corrected their own name. */
  async acceptCorrection(): Promise<void> {
    await this.tap(text('rooms.wrongName.move'))
    await this.until(() => this.dialog)
    await this.tapUntil(text('common.save'), () => !this.dialog)
  }

  /** Moves the sitting that is on a student's page, and was not there `before`. */
  async moveSitting(from, to, before: readonly string[]): Promise<void> {
    await this.sittingsOf(from)
    const rows = this.allShown('sitting', 'student')
    const index = rows.findIndex(({ sitting }) => !before.includes(sitting.id))
    this.click(this.findAll('.sitting button')[index])
    this.fill(await this.until(() => this.dialog?.querySelector('select')), to.id)
    await this.tap(text('sittings.action.move'))
    await this.until(() => !this.dialog)
  }

  /** Opens a student's page, and resolves to the ids of the sittings on it. */
  async sittingsOf({ id }): Promise<string[]> {
    await this.go('/teacher')
    await this.go(`/teacher/students/${id}`)
    const showAll = text('sittings.showAll').split('{')[0]
    this.findAll('button')
      .find((each) => each.textContent.trim().startsWith(showAll))
      ?.click()
    await this.school.clock.sleep()
    return this.allShown('sitting', 'student').map(({ sitting }) => sitting.id)
  }

  async removeDeviceOf({ name }): Promise<void> {
    const label = `${text('rooms.people.remove')}: ${name}`
    await this.tap(text('rooms.people.button'))
    await this.tap(label)
    await this.tap(text('rooms.people.remove'))
    await this.closePeopleWithout(name)
  }

  async closeRoom(): Promise<void> {
    await this.tap(text('play.menu.title'))
    await this.tap(text('rooms.close.button'))
    await this.tapUntil(text('rooms.close.button'), () => !this.roomCode)
  }

  async saveNames(classId: string): Promise<File> {
    await this.go(`/teacher/classes/${classId}/pass`)
    return this.download(text('handin.saveFile'))
  }

  /** Resolves to the receipt. */
  async collect(file: File): Promise<string> {
    await this.go('/teacher')
    await this.go('/teacher/collect')
    await this.openFile(file)
    return (await this.until(() => this.findAll('.receipt .number')[0])).textContent
  }

  async backUp(): Promise<File> {
    await this.go('/teacher')
    const file = await this.download(text('backup.backUp'))
    await this.tap(text('backup.haveFile'))
    return file
  }

  async restore(file: File): Promise<void> {
    await this.go('/teacher')
    await this.openFile(file)
    await this.until(() => this.screenText.includes(text('backup.stage.restored')))
    await this.tap(text('common.done'))
  }
}
