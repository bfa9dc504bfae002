// What GitHub charges for a GraphQL query: the lists that it could have to fetch, divided by 100, and at least 1.
import { parse } from 'graphql'

function listsIn({ selectionSet }, parents) {
  return (selectionSet?.selections ?? []).reduce((total, field) => {
    const size = field.arguments?.find(({ name }) => ['first', 'last'].includes(name.value))?.value.value
    return total + (size ? parents + listsIn(field, parents * size) : listsIn(field, parents))
  }, 0)
}

export const pointsOf = (query) => Math.max(1, Math.round(listsIn(parse(query).definitions[0], 1) / 100))
