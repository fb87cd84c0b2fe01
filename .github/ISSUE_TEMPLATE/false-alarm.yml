name: A false alarm
description: A guard blocked or changed something harmless.
labels: [false alarm]
body:
  - type: input
    id: versions
    attributes:
      label: Packages and versions
      placeholder: "@baluster/pii 0.1.0, @baluster/core 0.1.0, Node 22"
    validations:
      required: true
  - type: textarea
    id: guard
    attributes:
      label: The guard and its options
      description: Say also whether it checked a message, a reply, a stream, a tool call or a tool result.
      render: ts
    validations:
      required: true
  - type: textarea
    id: value
    attributes:
      label: The harmless value, with the text around it
      description: Issues are public, so take out anything private.
      render: text
    validations:
      required: true
  - type: textarea
    id: trace
    attributes:
      label: The result's trace
      description: Baluster's own guards keep the value out of it.
      render: json
  - type: textarea
    id: meaning
    attributes:
      label: What the value really is
      description: What tells it apart from the thing that the guard should catch?
    validations:
      required: true
