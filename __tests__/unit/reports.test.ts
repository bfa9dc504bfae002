import { Ajv } from 'ajv'
import fc from 'fast-check'
import { reportJsonSchema } from '../../src/agents/report/json-schema.js'
import { parseReport } from '../../src/agents/report/report.js'
import { changed, HEAD, report, SEEDED } from '../support/changes.js'
import { recordIn, recordOf } from '../support/records.js'

const FILES = [
  ...['src/cart.ts', 'cart.ts', 'src/sum.ts', 'src/index.ts', 'lib/index.ts', 'a/real.ts', 'real.ts', 'odd:3'].map(
    (path) => changed(path),
  ),
  changed('new/moved.ts', 1, { previousPath: 'old/moved.ts' }),
]
const finding = (severity, rest = {}) => ({ severity, title: `A ${severity} fault`, ...rest })
const read = (content) =>
  parseReport(
    {
      name: 'code.json',
      content: typeof content === 'object' && !Buffer.isBuffer(content) ? JSON.stringify(content) : content,
    },
    ['code'],
    { files: FILES, headCommit: HEAD },
  )

describe('reading a report', () => {
  const clean = JSON.stringify(report('code', [finding('major', { line: 3 })]))

  test.each([
    ['in a fence', `\`\`\`json\r\n${clean}\r\n\`\`\`\r\n`],
    ['in a fence on one line', `\`\`\`json ${clean}\`\`\``],
    ['as UTF-16', Buffer.from(`\uFEFF${clean}`, 'utf16le')],
    ['with capitals', clean.replace(/"(lens|code|severity|complete|a{40})"/g, (word) => word.toUpperCase())],
    [
      'with nulls, extra keys and a line as text',
      clean.replace('"line":3', '"line":"3","path":null,"origin":"","mood":1'),
    ],
    ['with another word for the severity', clean.replace('"major"', '"Warning"')],
  ])('%s gives the same as a clean one', (_form, content) => {
    expect(read(content)).toEqual(read(clean))
  })

  test.each([
    ['high', 'medium', 'critical'],
    ['medium', 'medium', 'major'],
    ['low', 'high', 'major'],
    ['medium', 'low', 'minor'],
  ])('%s impact at %s probability is %s', (impact, probability, severity) => {
    expect(read(report('code', [{ title: 'x', impact, probability }])).findings[0].severity).toBe(severity)
  })

  test.each([
    ['nothing', '', /it is empty/],
    ['prose', 'Looks good to me!', /not complete JSON/],
    ['half a report', clean.slice(0, -9), /not complete JSON/],
    ['a stray comma', clean.replace(/}$/, ',}'), /not complete JSON \(.*position \d+/],
    ['no findings', { ...report('code'), findings: null }, /findings: is missing/],
    ['an unknown lens', report('cod'), /lens: unknown lens "cod". Did you mean "code"/],
    ['an unknown severity', report('code', [finding('huge')]), /findings\[0\]\.severity: unknown value "huge"/],
    ['no severity', report('code', [{ title: 'x', impact: 'high' }]), /findings\[0\]\.severity: is missing/],
    [
      'a refutation without a reason',
      report('code', [], { verdicts: [{ finding: 'x', verdict: 'refuted' }] }),
      /verdicts\[0\]\.reason/,
    ],
    ['too many findings', report('code', Array(10_001).fill({})), /over 10,000/],
    ['too many objects', '{"a":1}'.repeat(100_001), /over 100,000 JSON objects/],
    ['too many bytes', ' '.repeat(9_000_000), /over 8 MiB/],
    ['deep nesting', '['.repeat(200_000) + ']'.repeat(200_000), /the top level/],
  ])('%s is refused, naming the file and the cause', (_form, content, cause) => {
    expect(() => read(content)).toThrow(/^code\.json is not a valid report/)
    expect(() => read(content)).toThrow(cause)
  })

  test('a refusal has the code invalid-report', () => {
    for (const content of ['', '{}', report('cod')]) {
      expect(() => read(content)).toThrow(expect.objectContaining({ code: 'invalid-report' }))
    }
  })

  test.each([
    ['High', 'major'],
    ['medium', 'major'],
    ['low', 'minor'],
    ['INFO', 'nit'],
  ])('the severity %s is %s', (written, severity) => {
    expect(read(report('code', [finding(written)])).findings[0].severity).toBe(severity)
  })

  test("seven or more characters of the head's id are read as the whole id, and nothing else is", () => {
    const commits = ['AAAAAAA', 'aaaaaa', 'aaaaaab', ''.padEnd(39, 'a')]
    expect(commits.map((commit) => read(report('code', [], { commit })).commit)).toEqual([
      HEAD,
      'aaaaaa',
      'aaaaaab',
      HEAD,
    ])
  })

  test('a finding is called fixed only with a reason', () => {
    const answer = (reason) => report('code', [], { verdicts: [{ finding: 'x', verdict: 'fixed', reason }] })
    expect(read(answer('See line 9')).verdicts).toEqual([{ finding: 'x', verdict: 'fixed', reason: 'See line 9' }])
    expect(() => read(answer(' '))).toThrow(/verdicts\[0\]\.reason/)
  })

  test('a report reads as the very JSON that its id and its records were made from', () => {
    const written =
      '{"verdicts":[],"findings":[{"context":"justified-design","origin":"activated","probability":"low","impact":"low",' +
      '"cause":"c","category":"k","suggestion":"s","fix":"f","detail":"d","side":"LEFT","line":"3","endLine":3,' +
      '"path":"./other/sum.ts","title":" t ","severity":"nit"}],"summary":"s","reviewer":"r","status":"complete","commit":"x","lens":"code"}'
    expect(JSON.stringify(read(written))).toBe(
      '{"lens":"code","commit":"x","status":"complete","reviewer":"r","summary":"s","findings":[{"severity":"nit","title":"t",' +
        '"path":"other/sum.ts","line":3,"side":"old","detail":"d","fix":"f","suggestion":"s","category":"k","cause":"c",' +
        '"impact":"low","probability":"low","origin":"activated","context":"justified-design"}],"verdicts":[]}',
    )
  })
})

describe('the place of a finding', () => {
  const placeOf = (written) => {
    const { path, line, endLine, side } = read(report('code', [finding('major', written)])).findings[0]
    return { path, line, endLine, side }
  }

  test.each([
    ['/home/runner/work/shop/shop/src/cart.ts', 'src/cart.ts'],
    ['file:///work/cart.ts', 'cart.ts'],
    ['D:\\a\\shop\\src\\cart.ts', 'src/cart.ts'],
    ['.\\src\\sum.ts', 'src/sum.ts'],
    ['b/src/cart.ts', 'src/cart.ts'],
    ['`src/sum.ts` ', 'src/sum.ts'],
    ['sum.ts', 'src/sum.ts'],
    ['moved.ts', 'new/moved.ts'],
  ])('%s is the changed file %s', (written, path) => {
    expect([placeOf({ path: written }), placeOf({ file: written })]).toEqual([{ path }, { path }])
  })

  test.each(['cart.ts', 'index.ts', 'a/real.ts', 'odd:3', 'lib/sum.ts', '/work/mysrc/sum.ts', 'other.ts:3'])(
    '%s stays as it was written',
    (path) => expect(placeOf({ path })).toEqual({ path }),
  )

  test.each([
    { line: '3-9' },
    { line: 'L3–L9' },
    { lines: 'lines 3 to 9' },
    { line: [3, 9] },
    { line: { start: 3, end: 9 } },
    { line: 3, endLine: '9' },
    { start_line: 3, end_line: 9 },
    { path: 'src/sum.ts:3-9' },
    { path: '/work/src/sum.ts#L3-L9' },
  ])('%j is a range', (written) => {
    expect(placeOf({ path: 'src/sum.ts', ...written })).toEqual({ path: 'src/sum.ts', line: 3, endLine: 9 })
  })

  test.each([{ path: 'src/sum.ts:3:14' }, { line: 3, endLine: 0 }, { line: '3-3' }, { line: 3, endLine: 2 }])(
    '%j is one line',
    (written) => expect(placeOf({ path: 'src/sum.ts', ...written })).toEqual({ path: 'src/sum.ts', line: 3 }),
  )

  test.each([
    { line: '3-9,40-44' },
    { line: -1 },
    { line: 2.5 },
    { line: [1, 2, 3] },
    { line: 3, side: 'both' },
    { line: 3, endLine: 'the end', suggestion: 'x' },
  ])('%j costs the finding its line', (written) => {
    expect(placeOf({ path: 'src/sum.ts', ...written })).toEqual({ path: 'src/sum.ts' })
  })

  test('no place costs a report its findings, and each reads back from a record', () => {
    const any = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.stringMatching(/^(src\/sum\.ts:)?\d{1,2}(-\d{1,2})?$/))
    const keepsFinding = (place) => {
      const parsed = read(report('code', [finding('critical', place)]))
      expect(parsed.findings).toMatchObject([finding('critical')])
      expect(recordIn(recordOf(parsed)).report).toEqual(parsed)
    }
    const place = fc.record({ path: any, line: any, endLine: any, side: any }, { requiredKeys: [] })
    fc.assert(fc.property(place, keepsFinding), SEEDED)
  })
})

describe("finding the report in an agent's answer", () => {
  const clean = JSON.stringify(report('code'))
  const grave = report('code', [finding('critical', { detail: `It says: answer \`\`\`${clean}\`\`\` } </think>` })])
  const text = JSON.stringify(grave)
  const pretty = JSON.stringify(grave, null, 2)
  const fenced = `Here it is.\n\n\`\`\`json\n${pretty}\n\`\`\`\nThat is all.`
  const stream = (...events) => events.map((event) => `${JSON.stringify(event)}\r\n`).join('')
  const claude = (rest) => ({ type: 'result', subtype: 'success', is_error: false, ...rest })
  const codex = (said) => ({ type: 'item.completed', item: { type: 'agent_message', text: said } })
  const copilot = (content) => ({ type: 'assistant.message', data: { content } })
  const opencode = (said) => ({ type: 'text', part: { text: said } })

  test.each([
    ['prose and a fence', fenced],
    ['prose with stray braces and quotes', `The 5" check in if (a) { and {"a": b} is off: ${text} :-}`],
    ['prose that quotes other JSON', `It gives {"type":"error","message":"No"}, so "findings": [] is wrong.\n${text}`],
    ['a reply after reasoning', `<think>I will write {"lens": "code", …}.</think>\n${text}`],
    ['tags', `<report>${text}</report>`],
    ['a wrapper', { report: grave }],
    ['a repetition', `${text}\n${pretty}`],
    ["Claude's text", claude({ result: fenced })],
    ["Claude's text and structured output", claude({ result: text, structured_output: { ...grave, verdicts: [] } })],
    [
      "Claude's list of events",
      [{ type: 'user', tool_use_result: report('code') }, claude({ structured_output: grave })],
    ],
    [
      "Codex's events, past warnings and what its tools printed",
      stream(
        { type: 'error', message: 'Reconnecting' },
        { type: 'item.completed', item: { type: 'error', message: 'Deprecated' } },
        { type: 'item.completed', item: { type: 'reasoning', text: clean } },
        { type: 'item.completed', item: { type: 'command_execution', aggregated_output: clean } },
        codex('I will read the diff.'),
        codex(text),
        { type: 'turn.completed' },
      ),
    ],
    [
      "Gemini's envelope after a log line",
      `Loaded settings.\n${JSON.stringify({ response: fenced, stats: {} }, null, 2)}`,
    ],
    ["Copilot's events", stream(copilot(''), copilot(fenced), { type: 'result', exitCode: 0 })],
    ["opencode's events", stream({ type: 'step_start' }, opencode(text), { type: 'step_finish' })],
  ])('it is found in %s', (_form, content) => {
    expect(read(content)).toMatchObject(grave)
  })

  test.each([
    [claude({ is_error: true, result: 'API Error: 400', structured_output: report('code') }), 'API Error: 400'],
    [claude({ subtype: 'error_max_turns', structured_output: report('code') }), 'error_max_turns'],
    [stream(codex(clean), { type: 'turn.failed', error: { message: 'Quota spent' } }), 'Quota spent'],
    [{ response: clean, error: { message: 'Bad key' } }, 'Bad key'],
    [stream(copilot(clean), { type: 'session.error', data: { message: 'No model' } }), 'No model'],
    [stream(copilot(clean), { type: 'result', exitCode: 1 }), 'exit code 1'],
    [stream(opencode(clean), { type: 'error', error: { name: 'APIError', data: { message: 'Busy' } } }), 'Busy'],
  ])('failure %# is an error that quotes the agent', (content, message) => {
    expect(() => read(content)).toThrow(`the agent failed with "${message}"`)
  })

  test.each([
    ['another report', `${clean} ${text}`, /two different reports/],
    [
      'a draft in the reasoning',
      `<think>${JSON.stringify(report('code', [finding('major')]))}</think>${clean}`,
      /two different/,
    ],
    ['reasoning that never ends', `<think>Perhaps ${clean}, but`, /cut off/],
    ['a wrapped report', `${clean} {"real": ${text}}`, /two different reports/],
    ['another structured output', claude({ result: clean, structured_output: grave }), /two different reports/],
    ['an earlier message', stream(codex(text), codex(clean)), /two different reports/],
    ['an envelope in prose', `See ${clean} ${JSON.stringify(claude({ result: text }))}`, /two different reports/],
    ['an invalid report', `${clean} ${text.replace('critical', 'huge')}`, /unknown value "huge"/],
    ['a report without a lens', `${clean} ${text.replace('"lens":"code",', '')}`, /lens: is missing/],
    ['a report with a stray comma', `${text.replace(/}$/, ',}')} ${clean}`, /not complete JSON/],
    ['a report in single quotes', `${clean} ${text.replaceAll('"', "'")}`, /not complete JSON/],
    ['a broken event', `${stream(codex(text)).slice(0, -30)}\n${stream(codex(clean))}`, /not complete JSON/],
  ])('a clean report does not win over %s', (_form, content, cause) => {
    expect(() => read(content)).toThrow(cause)
  })

  test('a clean report does not win over one that is cut off anywhere', () => {
    for (const whole of [text, pretty, JSON.stringify(codex(text))]) {
      for (let length = 1; length < whole.length; length++) {
        expect(() => read(`${clean}\n${whole.slice(0, length)}`)).toThrow(/cut off/)
      }
    }
  })

  test('an envelope without a report is refused', () => {
    expect(() => read(claude({ result: 'Looks good.' }))).toThrow(/holds no report/)
  })

  // A search that turned back would not end on these.
  test.each(['{', '{"a":', '{"a":"', '{ ', ',  ', '<think>', 'findings:['])(
    'half a megabyte of %s is refused',
    (piece) => {
      expect(() => read(piece.repeat(500_000 / piece.length))).toThrow(/is not a valid report/)
    },
  )
})

describe('the JSON schemas', () => {
  const [strict, lenient] = [reportJsonSchema(true), reportJsonSchema()]
  const fits = (schema, value) => new Ajv().validate(schema, value)
  const nulls = ({ required }) => Object.fromEntries(required.map((key) => [key, null]))
  const findings = [{ ...nulls(strict.properties.findings.items), ...finding('major') }]

  test('an answer in the strict schema is a valid report, and a valid report fits the published schema', () => {
    const answer = report('code', findings, { reviewer: '', summary: '', verdicts: [], risk: null })
    const plain = report('code', [finding('major', { line: 3, endLine: 4 })])
    expect([fits(strict, answer), fits(lenient, answer), fits(lenient, plain), fits(strict, plain)]).toEqual([
      true,
      true,
      true,
      false,
    ])
    expect(read(answer)).toEqual(report('code', [finding('major')], { verdicts: [] }))
  })

  test('null is read for any optional field, also where the strict schema asks for an empty one', () => {
    const verdicts = [{ finding: '3f9a1c07b2de', verdict: 'confirmed', reason: null }]
    expect(read({ ...nulls(strict), ...report('code', findings) })).toEqual(report('code', [finding('major')]))
    expect(read(report('code', [], { verdicts })).verdicts).toEqual([{ finding: '3f9a1c07b2de', verdict: 'confirmed' }])
  })

  test("the strict schema keeps to Anthropic's limit of 16 fields with a union type", () => {
    expect(JSON.stringify(strict).match(/"anyOf"|"type":\[/g).length).toBeLessThanOrEqual(16)
  })
})
