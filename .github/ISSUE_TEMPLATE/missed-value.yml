name: A missed value
description: A guard let through something that it should catch.
labels: [missed value]
body:
  - type: markdown
    attributes:
      value: Issues are public. A way around a rule, a budget or an approval goes by the security policy instead.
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
      label: The value, with the text around it
      description: Keep its length, separators and check digits valid.
      render: text
    validations:
      required: true
  - type: textarea
    id: expected
    attributes:
      label: What should have been caught
      description: Link to the format's specification, if it has one.
    validations:
      required: true
  - type: checkboxes
    id: made-up
    attributes:
      label: Before you send it
      options:
        - label: The value is made up. It is no real key, and no real person's details.
          required: true
