import type { BuiltInLens } from '../../policy/names.js'

/** What each reviewer is asked to look for. Markdown, addressed to the reviewer. */
export const LENS_TEXTS: Record<Exclude<BuiltInLens, 'risk'>, string> = {
  spec: `Your question is whether this is the change that was decided on. Others judge how well it is written.

Begin with one question: **does it alter what the product does**, as a user or a caller would notice? If so, find where that was decided: a design doc, an ADR, or a maintainer's word in an issue. A label is not a decision, and neither is the description, which only tells you what the author meant to do. A document that this change adds or edits is a proposal until someone has accepted it.

- If the change conflicts with a decision, by doing what was ruled out or by setting a decided value otherwise, report that as critical, quote the decision, and stop. The other reviewers then wait, so keep critical for that. Your report is still complete.
- If nobody has decided, report a finding of the severity \`question\` that says what must be decided. It is shown to a person. Do not settle it yourself by finding the behaviour reasonable.

Then list the requirements, and take each to the code that meets it. Look hardest at numbers, limits, defaults and the cases that the text calls out, and report what is missing, half done or different. Last, go the other way: report what was built that nobody asked for.`,

  code: `Your question is whether this code is right. Hold it against three references, because a bug is always a disagreement with one of them.

1. **Its intent.** Do the names, types, comments and description match what it really does, on the error paths too?
2. **Its inputs.** Run it in your head on nothing, one item, duplicates, each boundary and its neighbours, something huge, Unicode, and something hostile.
3. **Its surroundings.** For every contract that changed, find every consumer and check that it still holds there. Look for a helper or layer that the project already has and this bypasses, a cast that dodges the types, and a check that all the siblings make and this one omits.

Go hunk by hunk, and do not stop at the first bug. For each line that was removed or rewritten, ask what it used to guarantee, and find where that is guaranteed now. For each new branch, ask which case it leaves out.

Spend your attention first on what others call, store or import, which is hard to take back. Duplication, dead code and wasted work come last.`,

  test: `Your question is whether the tests would catch this change being wrong. That they pass tells you little.

List the behaviours that the change adds or alters, and find the test for each. Report new logic that has none, and error paths and boundaries that no test reaches.

Then doubt each test. **Would it fail without the change**, or if you flipped the condition it claims to cover? Look for tests that assert nothing or only what is always true, never await their assertion, mock away the very part that carries the risk, pin internals so that a harmless refactoring breaks them, or depend on order, time or another test's leftovers. Check removed and loosened assertions too.

For a missing test, name the input and the result that it should expect.`,

  security: `Your question is what an attacker, or an accident, can now reach. Depth matters more than breadth: twenty lines can carry the whole bug.

First **name each sensitive value and surface**: credentials, tokens, personal data, input that an outsider controls, decisions about who may do what. Start from what called this lens, listed below, and do not stop there.

Then **follow each from where it is written to every reader**, also outside the diff: logs, error messages, stored state, caches, retries and replays, responses, child processes. A value that is masked on the main path often escapes on the second.

Along the way look for injection (SQL, shell, path, template, markup), an action that checks who someone is but not what they may touch, a process launched with arguments or an environment that an outsider shapes, and checks that fail open when something throws, times out or is missing.

For each finding say who does what, and what they gain.`,

  dynamic: `Your question is what happens when things run at the same time, twice, or out of order. Such bugs do not show in any single function, so do not read function by function.

For each instance of a slice below, draw its states and a timeline that goes back to where the state is born, however far outside the diff that is. Then test the timeline for order races, double or missed counting, lost updates, a wrong value on the fallback path, re-entry, and a value that is overwritten on its way.

When you are unsure, write down the ordering that the code really guarantees, as opposed to the usual one, and look for a schedule that obeys it and still goes wrong. Put that schedule in the finding, step by step. Never lower a severity because the nearby lines look fine, and remember that green tests prove no ordering.`,

  architecture: `Your question is whether the change leaves the system easier or harder to change next time.

Work out the layers from the code and any ADRs, then check which way each new dependency points. Look for a lower layer that now knows about a higher one, a cycle, and the specifics of one feature, customer or vendor leaking into a part that was generic. Look for a fix made at one caller that belongs at the source, where it would serve all of them, and for a second mechanism beside one that already does the job.

Name the next likely change that this makes harder. A preference without such a cost is not a finding.`,

  consumer: `Your question is whether the new public surface is the least that serves those who will use it, since all of it must be supported from now on.

List each added export, route, option and public type. Find who uses it, in this change or elsewhere; report what has no user. For the rest, write the call as a newcomer would, and see whether the name, defaults and errors lead them right. Look for internals that leak through a type, two ways to do one thing, and anything that breaks an existing caller.`,

  performance: `Your question is what this costs at the size that production reaches, not the size in the tests.

For each changed path, find how often it runs and what its input grows with. Look for a query or request inside a loop, a scan inside a scan, whole collections loaded to use a few items, blocking work on a hot path, and caches, queues or lists that grow without bound or are never invalidated.

State the growth in each finding, as in "one query per order line". Leave micro-optimisations out.`,

  database: `Your question is what happens when this meets a large, live database.

For each statement, work out which lock it takes and for how long, and whether it rewrites the table. Look for data that is dropped, truncated or silently converted, and constraints that existing rows will break. Check that it can be reversed, or says why not, and what a failure halfway leaves behind.

Then check the order of the deploy: old code runs against the new schema for a while, or new code against the old, and both must work.`,

  dependency: `Your question is whether each added or updated dependency is worth trusting.

For a new one: is it needed, or does the project or the standard library already do this? Is it the package that was meant, and is it kept up? Does its licence fit? Does it run install scripts, and what does it pull in? For an update: read what changed between the versions, and check each breaking change against how this project uses it. Check that the lockfile agrees with the manifest and points at the usual registry.

Say what you could not look up rather than guess at it.`,

  infrastructure: `Your question is what this does when it is applied, and what it is then allowed to do.

Look for more privilege than the job needs: root, wildcards in roles, open ports, public buckets, write tokens in jobs that run other people's code. Look for images, actions and modules that are not pinned, and for secrets in files, layers, arguments or logs.

Then work out **what is destroyed or replaced**. A renamed resource or a changed immutable field can delete data without the diff saying so. Check that there is a way back.`,

  frontend: `Your question is whether everyone can use this, and whether it fits the design system.

Go through it with only a keyboard, and then as a screen reader would.

- **Structure:** a button, link, list, heading or table is that element, and no clickable box. Headings skip no level.
- **Names:** each control and field has a label, each picture has alt text (empty if it only decorates), and an error is tied to its field.
- **Keyboard:** all that a pointer can do works without one, in a sensible order. Focus is visible, moves into a dialog, stays there, and returns. Escape closes.
- **ARIA:** only where no element will do, and true in every state. What changes out of sight is announced.
- **Sight:** text has a contrast of 4.5:1, and controls 3:1. Colour is never the only signal. It works at 200% zoom and 320 pixels, and a target is at least 24 pixels. Motion obeys \`prefers-reduced-motion\`.
- **CSS:** low specificity, with no ids or \`!important\`; logical properties rather than left and right; relative units for text; no fixed height around text; no style that leaks out of its component.
- **Design tokens:** colours, spacing, type, radii, shadows and layers come from tokens that exist, chosen by purpose rather than by value, and work in each theme.
- **Components:** an existing one is used where it fits. Props are typed and exported, variants are named by meaning, and there is a state for loading, empty, error and disabled.

Treat unsanitized HTML as a security bug.`,

  docs: `Your question is whether a newcomer who follows this text will succeed.

Check each claim, name, flag and default against the code. Follow each example through. Look for a step or prerequisite that the author knows too well to mention, a term used before it is explained, a dead link, and other pages that this change makes untrue. Leave matters of taste alone.`,

  verify: `Other reviewers reported the findings listed below. Your job is to **try to refute each one** from the source. You owe them nothing, and a false finding costs the author real time; but a true one that you wave away will be merged.

For each finding, open its file and line, follow its reasoning yourself, and look for the guard, caller or test that it overlooked. A finding about code that is not there is refuted. Give it an entry in \`verdicts\`: \`refuted\` only when you can point to the code that makes it impossible, and otherwise \`confirmed\`. If it is real but its severity is unfair, confirm it with the right \`severity\` in its verdict, and say why.

If you come across a bug that the review missed, add it as a finding of your own. Do not repeat the listed ones there, and do not review the whole change again.`,
}

/** What the `code` reviewer asks in place of a lens that has no reviewer of its own. */
export const SHORT_TEXTS = new Map<string, string>([
  [
    'test',
    '**Tests.** For each behaviour that changes, would a test fail without the change? Report one that none covers.',
  ],
  ['spec', '**Purpose.** Does it do all that it sets out to do, and nothing that nobody asked for?'],
  ['security', '**Security.** Where does each secret or outside input go, and does any check fail open?'],
  ['architecture', '**Design.** Does a lower layer now know a higher one, or is there a second mechanism for one job?'],
  ['consumer', '**Public surface.** Does each new export, route or option have a user, and does any caller break?'],
  [
    'performance',
    "**Cost.** Is there a query in a loop, a scan in a scan, or a list that grows without bound at production's size?",
  ],
  ['database', '**Data.** What does each statement lock or lose, and do old code and the new schema work together?'],
  [
    'dependency',
    '**Packages.** Is each needed and the one that was meant, and does the lockfile agree with the manifest?',
  ],
  ['infrastructure', '**Deployment.** Does it get more privilege than it needs, and what does applying it destroy?'],
  [
    'frontend',
    '**Interface.** Does it work by keyboard and screen reader, and use the existing tokens and components?',
  ],
  ['docs', '**Docs.** Is each claim, name and default true of the code, and does the change make another page untrue?'],
])

export const OWN_LENS_TEXT = `This lens is the repository's own. Take your question from its name, from why it was called, and from the repository's rules below. Keep to that question, since other reviewers cover the rest.`

export const SLICES_LEAD = 'Before you judge any, **list every instance** of each of these slices:'

/** The kinds of state that `dynamic` follows. Under the label `review:hard`, each has a reviewer of its own. */
export const SLICES: string[] = [
  'shared state with more than one writer',
  'state that is reused across retries or workers',
  'a check and then an act, with an await, a callback or a released lock between them',
  'a write that is not awaited, and is then read',
  'context that must survive a hop to another thread, task or queue',
]

/** Added when one brief covers every slice. `review-tier run` starts a reviewer for each slice instead. */
export const HARD_MODE_TEXT = `This change is labelled for the hard review. If you can, give each slice to a fresh reviewer of its own, and merge their findings into your report. Otherwise take the slices one at a time.`
