# Three people: the two who did not write a change can fill all four of its seats.
approvals:
  lenses-per-person: 2

rules:
  payments:
    paths: [src/payments/]
    bias: up
    require: [security]
    why: Moves money.
