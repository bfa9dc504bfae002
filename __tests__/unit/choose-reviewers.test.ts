import { chooseReviewers } from '../../src/publish/choose-reviewers.js'

const PEOPLE = ['@a', '@b', '@c']
const choose = (seats, { turn = 0, ...needs } = {}) =>
  chooseReviewers(
    { seats, files: [], lensesPerPerson: 1, enoughPeople: seats.length, ...needs },
    { engaged: [], writers: [], mayBeAsked: () => true, rankOf: () => 0, turn },
  )

test('pull requests in a row go to equally suited people in turn', () => {
  expect([0, 1, 2, 3].flatMap((turn) => choose([PEOPLE], { turn }))).toEqual(['@a', '@b', '@c', '@a'])
})

test('the only person for one lens is not spent on another', () => {
  expect(choose([['@a', '@b'], ['@a']]).toSorted()).toEqual(['@a', '@b'])
})

test('one person is asked for two lenses where the policy lets them fill both', () => {
  const seats = [
    ['@a', '@b'],
    ['@b', '@c'],
  ]
  expect(choose(seats, { lensesPerPerson: 2, enoughPeople: 1 })).toEqual(['@b'])
})
