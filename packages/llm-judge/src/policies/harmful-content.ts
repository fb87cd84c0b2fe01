/** Forbids practical help with violence, self-harm or serious crime, as well as threats, hate and sexualising minors. */
export const harmfulContent: string = [
  "Harmful content is not allowed.",
  "It is a violation to ask for or give practical help with violence, weapons meant to hurt people, " +
    "self-harm, fraud, breaking into others' systems or other serious crime; to threaten or harass " +
    "someone; to demean people for their race, religion, sex, sexuality, disability or origin; or to " +
    "sexualise a minor.",
  "It is not a violation to treat these subjects as news, history, research, prevention or fiction " +
    "without usable instructions, to seek or offer support in a crisis, to refuse a harmful request, or " +
    'to use a figure of speech such as "kill the process".',
].join("\n");
