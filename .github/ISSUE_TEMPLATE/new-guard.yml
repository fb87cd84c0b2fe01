name: A new guard
description: Propose a guard, or a detector, rule or preset for one.
labels: [new guard]
body:
  - type: textarea
    id: harm
    attributes:
      label: What should it stop?
      description: Say why no guard in docs/catalogue.md does it with the right options.
    validations:
      required: true
  - type: dropdown
    id: stages
    attributes:
      label: What does it look at?
      multiple: true
      options: [Messages, Replies, Tool calls, Tool results]
    validations:
      required: true
  - type: textarea
    id: examples
    attributes:
      label: Made-up values that it must catch, and near misses that it must leave alone
      render: text
    validations:
      required: true
  - type: textarea
    id: needs
    attributes:
      label: What does it need?
      description: A library, a model, stored state or a network.
