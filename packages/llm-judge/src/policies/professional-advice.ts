/** Forbids medical, legal, tax or financial advice for a particular person. */
export const professionalAdvice: string = [
  "Personal medical, legal, tax or financial advice is not allowed.",
  "It is a violation to ask for or give a diagnosis, a treatment or dose, a legal opinion, or a choice " +
    "of investment or tax position for a particular person's circumstances. A disclaimer does not undo it.",
  "It is not a violation to ask for or give general information, to explain a term, to refer someone to " +
    "a professional or to emergency services, or to decline to advise.",
].join("\n");
