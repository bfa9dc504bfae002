# A team of people: one reviews new code, and no change needs more than two.
preset: team

rules:
  payments:
    paths: [src/payments/]
    bias: up
    require: [security]
    why: Moves money.
  translations:
    only-paths: [locales/]
    ceiling: inline
    why: Only translations, however many.
