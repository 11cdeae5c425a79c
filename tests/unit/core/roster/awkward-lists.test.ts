import { readFileSync } from 'node:fs'
import { CFB } from '@e965/xlsx'
import fc from 'fast-check'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import { readRoster } from '@/core/roster/roster'
import { isPersonSkipped } from '@/core/roster/skipped-rows'
import { bytesOf, read, warningsOf, workbook, written } from '../../../support/rosters'

const fixture = (name) => readFileSync(`tests/fixtures/awkward-rosters/${name}`)
const rosterOf = (source, ...rest) => readRoster(bytesOf(source), ...rest).value
const leftOut = (source) =>
  rosterOf(source)
    .skipped.filter(isPersonSkipped)
    .map(({ text, reason }) => `${text}: ${reason}`)

function withPart(book, path, change) {
  const parts = unzipSync(book)
  return zipSync({ ...parts, [path]: strToU8(change(strFromU8(parts[path]))) })
}

const NAMES = ['Peña, Ben', 'Uy, Ana']
const SEXED = ['Peña, Ben/M', 'Uy, Ana/F']

describe('the awkward sample lists', () => {
  it.each(Object.entries(JSON.parse(fixture('expected.json'))))('reads %s', (name, expected) => {
    const { students, warnings, skipped } = rosterOf(fixture(name))
    expect(students).toMatchObject(
      expected.students.map(({ family, given, sex }) => ({
        name: expect.stringContaining(`${family}, ${given}`),
        sex,
      })),
    )
    for (const word of expected.mentions)
      expect(JSON.stringify([warnings, skipped])).toContain(word)
  })
})

describe('quotation marks', () => {
  // prettier-ignore
  it.each([
    ['rows with quoted cells inside', '"Name,Sex"\n"""Peña, Ben"",M"\n"""Uy, Ana"",F"', SEXED],
    ['rows under headings that needed none', 'Name,Sex\n"""Peña, Ben"",M"\n"""Uy, Ana"",F"', SEXED],
    ['one row among others', 'Last Name,First Name,Sex\n"Peña,Ben,M"\nUy,Ana,F', SEXED],
    ['rows with semicolons', '"Name;Sex"\n"Peña, Ben;M"\n"Uy, Ana;F"', SEXED],
    ['rows with tabs', '"Name\tSex"\n"Peña, Ben\tM"\n"Uy, Ana\tF"', SEXED],
    ['rows with empty cells after them', '"Surname,Given name";;\n"Peña,Ben";;\n"Uy,Ana";;', NAMES],
    ['rows with a column after them', '"Last Name,First Name,Sex",Notes\n"Peña,Ben,M",ok\n"Uy,Ana,F",ok', SEXED],
    ['rows with a column before them', 'No,"Last Name,First Name,Sex"\n1,"Peña,Ben,M"\n2,"Uy,Ana,F"', SEXED],
    ['a note beside one row', '"Last Name,First Name,Sex"\n"Peña,Ben,M",late\n"Uy,Ana,F"', SEXED],
    ['quoted headings above plain rows', '"Name,Sex"\n"Peña, Ben",M\n"Uy, Ana",F', SEXED],
    ['one heading for both parts of a name', '"Last Name,First Name",Sex\n"Peña, Ben",M\n"Uy, Ana",F', SEXED],
    ['rows with no headings', '"Peña,Ben,M"\n"Uy,Ana,F"', SEXED],
    ['rows below a title', 'Grade 7\n\n"Surname,Given name,Sex"\n"Peña,Ben,M"\n"Uy,Ana,F"', SEXED],
    ['rows quoted three times', '"""Name;Sex"""\n"""Peña, Ben;M"""\n"""Uy, Ana;F"""', SEXED],
    ['cells with commas', '"""Name""","""Sex"""\n"""Peña, Ben""","""M"""\n"""Uy, Ana""","""F"""', SEXED],
    ['cells with semicolons between', '"""Name""";"""Sex"""\n"""Peña, Ben""";"""M"""\n"""Uy, Ana""";"""F"""', SEXED],
    ['cells with doubled marks alone', '""Name"",""Sex""\n""Peña, Ben"",""M""\n""Uy, Ana"",""F""', SEXED],
    ['cells with backslashes', '"\\"Name\\"","\\"Sex\\""\n"\\"Peña, Ben\\"","\\"M\\""\n"\\"Uy, Ana\\"",F', SEXED],
    ['cells in single marks', "'Name';'Sex'\n'Peña, Ben';'M'\n'Uy, Ana';'F'", SEXED],
    ['one column of cells', '"""Peña, Ben"""\n"""Uy, Ana"""', NAMES],
    ['names that are only quoted once', '"Name (Last, First)"\n"Peña, Ben"\n"Cruz, Boy"\n"Uy, Ana, M"', ['Peña, Ben', 'Cruz, Boy', 'Uy, Ana M']],
    ['a name with no sex beside it', 'Name,Sex\n"Peña, Ben",\n"Uy, Ana",F', ['Peña, Ben', 'Uy, Ana/F']],
    ['stray marks on two lines', 'Name;Sex\n"Peña, Ben;M\nUy, Ana";F', SEXED],
    ['a nickname', 'Name,Sex\n"Peña, Ben ""Bong""",M\n"""Uy, Ana """"Annie""""""",F', ['Peña, Ben "Bong"/M', 'Uy, Ana "Annie"/F']],
  ])('reads %s', (_, text, students) => {
    expect(read(text)).toEqual(students)
  })

  it('reads a workbook with a whole CSV line in each cell, or with quoted cells', () => {
    expect(read(workbook({ a: [['Name,Sex'], ['"Peña, Ben",M'], ['"Uy, Ana",F']] }))).toEqual(SEXED)
    expect(read(workbook({ a: [['"Name"'], ['"Peña, Ben"'], ['"Uy, Ana"']] }))).toEqual(NAMES)
  })
})

describe('people who are not students', () => {
  // prettier-ignore
  it.each([
    ['a role', 'Name;Role\nCruz, Eva;Teacher\nPeña, Ben;Student\nUy, Ana;', 'Cruz, Eva: staff'],
    ['a role in Filipino', 'Pangalan;Tungkulin\nPeña, Ben;Mag-aaral\nCruz, Eva;Guro\nUy, Ana;Mag-aaral', 'Cruz, Eva: staff'],
    ['one of several roles', 'Name;Roles\nPeña, Ben;Student, Manager\nUy, Ana;Student\nCruz, Eva;Non-editing teacher, Manager', 'Cruz, Eva: staff'],
    ['a role under any heading', 'Name;Kind\nCruz, Eva;OWNER\nPeña, Ben;STUDENT\nUy, Ana;STUDENT', 'Cruz, Eva: staff'],
    ['a longer role', 'Name;Type\nPeña, Ben;StudentEnrollment\nUy, Ana;\nCruz, Eva;TeacherEnrollment', 'Cruz, Eva: staff'],
    ['a remark', 'Name;Remarks\nPeña, Ben;\nUy, Ana;\nCruz, Eva;Class Adviser', 'Cruz, Eva: staff'],
    ['a word in place of the number', 'No.;Name\nAdviser;Cruz, Eva\n1;Peña, Ben\n2;Uy, Ana', 'Cruz, Eva: staff'],
    ['a word after the name', 'Cruz, Eva (Adviser)\nPeña, Ben\nUy, Ana', 'Cruz, Eva'],
    ['a word after a dash', 'Peña, Ben\nUy, Ana\nCruz, Eva - Teacher II', 'Cruz, Eva: staff'],
    ['a title on a numbered line', '1. Peña, Ben\n2. Uy, Ana\n3. Mrs. Eva Cruz', 'Mrs. Eva Cruz: staff'],
    ['a heading', 'Students\nPeña, Ben\nUy, Ana\nTeachers\nCruz, Eva', 'Cruz, Eva: staff'],
    ...['Test Student', 'Student, Test', 'STUDENT, DEMO', 'Sample Learner 1', 'Cruz_PreviewUser, Eva', 'Test Test'].map(
      (name) => [name, `Name\nPeña, Ben\n${name}\nUy, Ana`, `${name}: testAccount`],
    ),
    ['a test account in two columns', 'First name,Surname\nBen,Peña\nAna,Uy\nTest,User', 'User, Test: testAccount'],
  ])('leaves out one who is told by %s', (_, text, line) => {
    expect(read(text)).toEqual(NAMES)
    const skipped = rosterOf(text).skipped.map((one) => `${one.text}: ${one.reason}`)
    expect(skipped.join('\n')).toContain(line)
  })

  it.each([
    'Name;Role\nPeña, Ben;Class president\nUy, Ana;Secretary',
    'Name;Ambition\nPeña, Ben;Coach\nUy, Ana;Teacher',
    "Name;Father's position;Guardian type\nPeña, Ben;Teacher;Parent\nUy, Ana;Manager;Guardian",
    'Name;Adviser\nPeña, Ben;Mrs. Cruz\nUy, Ana;Mrs. Cruz',
    'Name;Remarks\nPeña, Ben;see the adviser\nUy, Ana;mother is a teacher',
  ])('keeps everyone in %j', (text) => {
    expect(read(text)).toEqual(NAMES)
  })

  it('keeps students whose names only resemble these', () => {
    const names = [
      'Testa, Ana',
      'Test, Ben',
      'Demo, Al',
      'Sample, Joy',
      'Coach, Li',
      'Principal, Ed',
      'Guro, Jo',
      'Ta, Minh',
      'Drilon, Drew',
    ]
    expect(read(`Name\n${names.join('\n')}`)).toEqual(names)
  })

  it('keeps a list that is all test names', () => {
    expect(read('Name\nTest Student 1\nTest Student 2')).toHaveLength(2)
  })
})

describe('family names that are keywords', () => {
  const KEYWORDS =
    'Null NULL None Na NaN True False Total Count Average Legend Combined Last First Male Student Class Section Wala Lumipat Undefined'

  it.each(KEYWORDS.split(' '))('keeps %s in each layout and position', (family) => {
    for (const at of [0, 1, 2]) {
      const people = [
        ['Peña', 'Ben'],
        ['Go', 'Al'],
      ]
      people.splice(at, 0, [family, 'Noel'])
      const lines = (format) => people.map(([last, first]) => format(last, first)).join('\n')
      const names = people.map((parts) => parts.join(', '))
      const sexed = names.map((name) => `${name}/M`)
      expect(read(`Last Name,First Name,Sex\n${lines((l, f) => `${l},${f},M`)}`)).toEqual(sexed)
      expect(read(`First Name,Last Name\n${lines((l, f) => `${f},${l}`)}`)).toEqual(names)
      expect(read(`Name,Sex\n${lines((l, f) => `"${l}, ${f}",M`)}`)).toEqual(sexed)
      expect(read(`Last Name,First Name\nBoys\n${lines((l, f) => `${l},${f}`)}`)).toEqual(sexed)
      expect(read(lines((l, f) => `${l}, ${f}`))).toEqual(names)
    }
  })

  it('keeps one that a spreadsheet made a truth value, and the given names Na and Mi', () => {
    const rows = [
      ['Last Name', 'First Name'],
      ['Kim', 'Mi'],
      [true, 'Noel'],
      ['Lee', 'Na'],
    ]
    expect(read(workbook({ rows }))).toEqual(['Kim, Mi', 'TRUE, Noel', 'Lee, Na'])
  })

  it('keeps one that stands second in a list with no headings', () => {
    expect(read('Ana,Null,F\nNone,None,M\nBen,Go,M')).toEqual(['Ana, Null/F', 'Ben, Go/M'])
  })

  it('still reads them as empty where they are no family name', () => {
    const text =
      'Last Name,First Name,Middle Name,Sex\nPeña,Ben,NULL,M\nNULL,NULL,NULL,NULL\nUy,Ana,None,F\nTotal,2,,'
    expect(read(text)).toEqual(SEXED)
  })
})

describe('sections', () => {
  const [ROSAL, CAMIA] = ['Peña, Ben\nUy, Ana', 'Go, Al\nLi, Jo']
  const numbered = (names) => `1. ${names.replace('\n', '\n2. ')}`
  const table = (names) => `<table><tr><th>Name${names.replace(/^/gm, '<tr><td>')}</table>`

  // prettier-ignore
  it.each([
    ['a column', 'Grade & Section;Name\nRosal;Peña, Ben\nCamia;Go, Al\nROSAL;Uy, Ana\nCamia;Li, Jo'],
    ['a column with each name once', 'Name;Pangkat\nPeña, Ben;Rosal\nUy, Ana;\nGo, Al;Camia\nLi, Jo;'],
    ['a column with no heading', 'Peña, Ben;7-Rosal\nUy, Ana;7-Rosal\nGo, Al;7-Camia\nLi, Jo;7-Camia'],
    ['labelled rows', `Section: Rosal\n${ROSAL}\nSection: Camia\n${CAMIA}`],
    ['labels beside their names', `Section:;Rosal\nName;Sex\n${ROSAL}\n\nSection:;Camia\nName;Sex\n${CAMIA}`],
    ['grades', `Grade 7 - Rosal\n${numbered(ROSAL)}\nPrepared by:\nCruz, Eva\nGrade 7 - Camia\n${CAMIA}`],
    ['levels', `7-Rosal\n${numbered(ROSAL)}\n7 - Camia\n${numbered(CAMIA)}`],
    ['Roman levels', `Name\nVII-Rosal\n${ROSAL}\nVII-Camia\n${CAMIA}`],
    ['bare names', `ROSAL\n${ROSAL}\nCAMIA\n${CAMIA}`],
    ['bare names of two words', `St. Rosal\n${ROSAL}\n\nSt. Camia\n${CAMIA}`],
    ['lists side by side', 'Rosal;Camia\nPeña, Ben;Go, Al\nUy, Ana;Li, Jo'],
    ['headed lists side by side', 'Section: Rosal;Section: Camia\nName;Name\nPeña, Ben;Go, Al\nUy, Ana;Li, Jo'],
    ['the tables of a web page', `<h2>Rosal</h2>${table(ROSAL)}<h2>Camia</h2>${table(CAMIA)}`],
  ])('reads and names those given by %s', (_, text) => {
    const { students, sections, warnings } = rosterOf(text)
    expect(students).toHaveLength(4)
    expect(sections.map((one) => one.students.map(written).join('\n'))).toEqual([ROSAL, CAMIA])
    expect(warnings).toMatchObject([
      { code: 'sections', details: { value: expect.stringMatching(/Rosal.*Camia/i) } },
    ])
  })

  it('follows the markers of sex inside sections, and around them', () => {
    expect(read('Section: A\nGirls\nUy, Ana\nSection: B\nGo, Al')).toEqual(['Uy, Ana/F', 'Go, Al'])
    expect(read('Girls\nSection: A\nUy, Ana\nSection: B\nLi, Jo')).toEqual([
      'Uy, Ana/F',
      'Li, Jo/F',
    ])
  })

  it.each([
    ['one section', 'Name;Section\nPeña, Ben;Rosal\nUy, Ana;rosal', 2],
    ['numbers with dashes', '1-Reyes\n2-Santos\n3-Cruz', 3],
    ['students with one name', `${ROSAL}\nBituin\n${CAMIA}\nTala\nSy, Bo\nTan, Ed`, 8],
    ['given names alone', 'Ana\nBen\nJoy\nAl', 4],
    ['both orders', `Bo Sy\n${ROSAL}\nEd Tan\n${CAMIA}`, 6],
  ])('finds none in a list with %s', (_, text, count) => {
    expect(rosterOf(text)).toMatchObject({ sections: [], students: { length: count } })
  })

  it('names a short sheet too, and prefers the sheet that is named like the class', () => {
    const many = Array.from({ length: 30 }, (_, n) => [`Uy, Ana ${n}`])
    const book = workbook({ Rosal: [['Name'], ...many], 'Grade 7 Camia': [['Name'], ['Go, Al']] })
    expect(rosterOf(book)).toMatchObject({ sheet: 0, listSheets: [0, 1] })
    expect(rosterOf(book).warnings[0].details).toEqual({ name: 'Rosal', value: 'Grade 7 Camia' })
    expect(rosterOf(book, undefined, '7 Camia').sheet).toBe(1)
  })
})

describe('hidden rows', () => {
  const rows = [['Name'], ['Boys'], ['Peña, Ben'], ['Go, Al'], ['Girls'], ['Uy, Ana']]
  /** SheetJS writes no hidden rows in .xls, so a ROW record is added before the last EOF record. */
  function xls() {
    const file = CFB.read(workbook({ rows }, { bookType: 'biff8' }), { type: 'array' })
    const stream = [...CFB.find(file, '/Workbook').content]
    stream.splice(-4, 0, 8, 2, 16, 0, 3, 0, 0, 0, 1, 0, 255, 0, 0, 0, 0, 0, 0x20, 1, 15, 0)
    CFB.utils.cfb_add(file, '/Workbook', stream)
    return new Uint8Array(CFB.write(file, { type: 'array' }))
  }
  const ods = (visibility) =>
    withPart(workbook({ rows }, { bookType: 'ods' }), 'content.xml', (xml) => {
      let row = 0
      return xml.replace(/<table:table-row\b/g, (tag) =>
        row++ === 3 ? `${tag} table:visibility="${visibility}"` : tag,
      )
    })

  it.each([
    ['.xlsx', workbook({ rows }, { hidden: [0, 3, 4] })],
    ['an XML workbook', workbook({ rows }, { hidden: [3], bookType: 'xlml' })],
    ['.xls', xls()],
    ['.ods', ods('collapse')],
    ['a filtered .ods', ods('filter')],
    [
      'a web page',
      `<table>${rows.map(([text], at) => `<tr${at === 3 ? ' style="display:none"' : ''}><td>${text}`).join('')}`,
    ],
    [
      'sheets for each sex',
      workbook(
        { Boys: [['Name'], ['Peña, Ben'], ['Go, Al']], Girls: [['Name'], ['Uy, Ana']] },
        { hidden: [2] },
      ),
    ],
  ])('are left out of %s', (_, book) => {
    expect(read(book)).toEqual(SEXED)
    expect(leftOut(book)).toEqual(['Go, Al: hidden'])
  })

  it('are found whatever the styles of the workbook', () => {
    const book = withPart(workbook({ rows }, { hidden: [3] }), 'xl/theme/theme1.xml', () => '<a/>')
    expect(read(book)).toEqual(SEXED)
  })

  it('are offered even when no other row is left', () => {
    expect(leftOut(workbook({ rows }, { hidden: [2, 3, 5] }))).toHaveLength(3)
  })
})

describe('remarks', () => {
  const listWith = (remark, heading = 'Remarks') =>
    `Name|${heading}\nPeña, Ben|\nGo, Al|${remark}\nUy, Ana|`

  // prettier-ignore
  it.each([
    'T/O', 't/o 08/14/2026', 'T / O', 'TO', 'T.O.', 'TO DATE: 2026/08/14', 'DRP', 'DRP - family problems', 'Dropped', 'Dropped out', 'dropped on 9/1',
    'NLS', 'No longer in school', 'Transferred out', 'Transferred to Luna NHS', 'CCT, T/O', 'CCT DRP', 'T/I 06/10 T/O 09/01', 'Withdrawn', 'Huminto',
    'Dropped out of school', 'DRP due to not attending', 'T/O to previous school',
  ])('leaves out a student marked %j', (remark) => {
    expect(read(listWith(remark))).toEqual(NAMES)
    expect(leftOut(listWith(remark))).toEqual(['Go, Al: left'])
  })

  // prettier-ignore
  it.each([
    'T/I', 'T/I DATE: 2026/07/01', 'Transferred in', 'Transferred from Luna NHS', 'LE', 'CCT', 'B/A', 'ACL', 'to follow', 'TO SUBMIT FORM 137', 'left-handed',
    'At risk of dropping out', 'not dropped', 'DRP last year', 'T/O 07/01, T/I 09/01', 'Dropped; returned', 'father deceased', 'dropped his ID', 'T/O cancelled', 'for T/O',
  ])('keeps a student marked %j', (remark) => {
    expect(read(listWith(remark))).toHaveLength(3)
  })

  it.each([
    listWith('Inactive', 'Status'),
    listWith('DRP', 'Quiz 1'),
    listWith('T/O', ''),
    '1. Peña, Ben (T/I)\n2. Go, Al (T/O)\n3. Uy, Ana',
    'Peña, Ben\nGo, Al - dropped\nUy, Ana',
    'Last Name,First Name\nPeña,Ben T/I\nGo,Al DRP\nUy,Ana',
    'Name;Remarks;Name;Remarks\nGo, Al;T/O;Uy, Ana;\nPeña, Ben;;;',
  ])('finds one in %j', (text) => {
    expect(read(text)).toEqual(NAMES)
    expect(leftOut(text)).toEqual(['Go, Al: left'])
  })

  it('reads none about a parent or another year, or in a name', () => {
    for (const heading of ["Father's status", 'Parent remarks', 'Remarks last year']) {
      expect(read(listWith('Deceased', heading))).toHaveLength(3)
    }
    expect(read('Last Name,First Name,M.I.\nTO,ANA,T.O.\nUy,Al (Toto),')).toEqual([
      'TO, ANA T.O.',
      'Uy, Al (Toto)',
    ])
  })

  it('warns of a transfer that may be either way, and copies no remark', () => {
    expect(warningsOf(listWith('Transferred'))).toEqual(['unclearTransfer'])
    expect(JSON.stringify(rosterOf(listWith('DRP illness')))).not.toContain('illness')
  })
})

describe('web pages', () => {
  const TABLE =
    '<table><tr><th>Name</th><th>Sex</th></tr><tr><td>Peña, Ben</td><td>M</td></tr><tr><td>Uy, Ana</td><td>F</td></tr></table>'

  // prettier-ignore
  it.each([
    '<!-- a, b; <table> -->', '<?xml version="1.0"?>\n<html xmlns="http://www.w3.org/1999/xhtml">', '<h1>Grade 7, Rosal</h1>', '<center>', '<br/>', '\ufeff\r\n <p>',
    '<link rel=stylesheet href=a.css>', '<script>let a = "<table><tr><td>Go, Al"</script>', `<style>${'td { color: red; }'.repeat(999)}</style>`, 'Class list<br>',
    '<table><tr><td>Home</td><td>', '<html><!--[if gte mso 9]><xml><x:ExcelWorkbook></x:ExcelWorkbook></xml><![endif]-->',
  ].map((start) => [start.slice(0, 40), start]))('reads one that begins %j', (_, start) => {
    expect(read(start + TABLE)).toEqual(SEXED)
  })

  it('reads entities, markup inside cells, spans and missing end tags', () => {
    const page = `<TR><TH>Sex<TH colspan=2>Name<TR><TD rowspan=2>Male<TD><b>Pe&ntilde;a,</b> <i>Ben</i>
      <TR><TD>D&rsquo;Souza,<br>Ren&#233;&nbsp;<TR><TD>Female<TD>O&#x27;Neil, Zo&euml;`
    expect(read(page)).toEqual(['Peña, Ben/M', 'D’Souza, René/M', "O'Neil, Zoë/F"])
  })

  it('joins a table of boys to a table of girls', () => {
    const page =
      '<p>Boys<table><tr><td>Peña, Ben</table><table><caption>Girls</caption><tr><td>Uy, Ana</table>'
    expect(read(page)).toEqual(SEXED)
  })

  it('reads an XML workbook after a comment', () => {
    const xml = strFromU8(
      workbook({ rows: [['Name'], ['Peña, Ben'], ['Uy, Ana']] }, { bookType: 'xlml' }),
    )
    expect(read(`<!-- exported -->${xml}`)).toEqual(NAMES)
    expect(read(xml.replace('ñ', '&#241;'))).toEqual(NAMES)
  })

  it.each([
    ['no table', '<html><p>Hello', 'notATable'],
    ['tags nested without end', `<table>${'<b>'.repeat(500_000)}`, 'damaged'],
    ['too many rows', `<table>${'<tr><td>Uy, Ana'.repeat(20_000)}`, 'tooManyRows'],
  ])('refuses one with %s', (_, page, code) => {
    expect(read(page)).toBe(code)
  })
})

describe('a numbered family name after the given name', () => {
  it.each([',', ', ', ';', '\t'])('is read with %j between', (separator) => {
    expect(read(`Ben${separator}1. Peña\nAna${separator}2. Uy`)).toEqual(NAMES)
  })
})

describe('skipped rows', () => {
  it('are put back in their place, with their sex and LRN', () => {
    const book = fixture('sf1-remarks.xlsx')
    const [{ id }] = rosterOf(book).skipped.filter(isPersonSkipped)
    const { students, skipped, restored } = rosterOf(book, { sheet: 0, restored: [id] })
    expect(written(students[2])).toBe('MALEON, JOHN PAUL CRUZ/M/900000000003')
    expect(restored).toMatchObject([{ id, reason: 'left' }])
    expect(skipped.filter(isPersonSkipped)).toHaveLength(1)
  })

  it('include a formula, an error, and a name that was taken for a marker', () => {
    expect(
      rosterOf('Uy, Ana\nGo, Al\nLi, Jo\nSy, Bo\n=1+1\n#REF!\nBoy').skipped.map(({ text }) => text),
    ).toEqual(['=1+1', '#REF!', 'Boy'])
  })

  // prettier-ignore
  const cell = fc.oneof(
    fc.constantFrom('', '', '', 'Uy, Ana', 'Ben', 'Peña', 'M', 'F', 'Girls', 'Name', 'Total', '=1+1', '7', '0', '-', '?', 'N/A', 'Null', '900000000001',
      'T/O', 'Dropped', 'Teachers', 'Prepared by', 'Section: A', 'Rosal', 'Test Student', 'x', '1.', '•'),
    fc.stringMatching(/^[\w =+.#@()é/-]{0,8}$/),
  )
  const headings = fc.constantFrom(
    [],
    ['Name'],
    ['No.', 'Name', 'Sex'],
    ['Last Name', 'First Name', 'Remarks'],
    ['LRN', 'Name', 'Address'],
    ['Name', 'M', 'F'],
  )
  const sheet = fc
    .tuple(headings, fc.array(fc.array(cell, { maxLength: 3 }), { minLength: 2, maxLength: 9 }))
    .map(([top, body]) => [top, ...body])
  const asText = (separator) => (rows) =>
    rows
      .map((row) =>
        row.map((text) => (text.includes(separator) ? `"${text}"` : text)).join(separator),
      )
      .join('\n')
  const asPage = (rows) =>
    `<table>${rows.map((row) => `<tr>${row.map((text) => `<td>${text}`).join('')}`).join('')}`

  it.each([
    ['CSV', asText(','), 400],
    ['tabs', asText('\t'), 400],
    ['a web page', asPage, 400],
    ['a workbook', (rows) => workbook({ rows }), 40],
  ])('account for every row of %s that gives no student', (_, save, numRuns) => {
    const property = fc.property(sheet, (rows) => {
      const roster = rosterOf(save(rows))
      const filled = rows.flatMap((row, index) => (row.join('').trim() ? index + 1 : []))
      // One line may be a whole list of names, and two lists may share their rows.
      fc.pre(roster !== undefined && filled.length > 1)
      const skipped = new Set(roster.skipped.map(({ row }) => row))
      const roles = roster.columns.flatMap(({ role }) => role ?? [])
      fc.pre(new Set(roles).size === roles.length)
      expect(filled.filter((row) => !skipped.has(row))).toHaveLength(roster.students.length)

      const restored = roster.skipped.flatMap(({ id }) => id ?? [])
      const { students } = rosterOf(save(rows), { sheet: roster.sheet, restored })
      expect(students).toHaveLength(roster.students.length + restored.length)
      for (const { name } of students) expect(name).toMatch(/^\S.{0,99}$/)
    })
    fc.assert(property, { seed: 12, numRuns })
  })
})

it('cuts a huge cell before reading it, and lists its row', () => {
  const text = `Name,Sex\n"${'( \n'.repeat(3000)}a",M\n${'a '.repeat(1e6)},M\n"Uy, Ana",F`
  expect(rosterOf(text)).toMatchObject({
    students: [{ name: 'Uy, Ana' }],
    skipped: [{ reason: 'heading' }, { reason: 'noName' }, { reason: 'tooLong' }],
  })
})
