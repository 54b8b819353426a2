/** GraphiQL's opening tabs. The ids are those of the demo clinic. */
export const exampleQueries = [
  `# What disease does Jack likely have, and why?
query Diagnose {
  facts(subject: "jack", predicate: "hasDisease", first: 3) {
    outcome
    nodes {
      object { label }
      origin
      probability
      evidence { summary }
    }
  }
}
`,
  `# Who probably has influenza, with no record of it?
query Undiagnosed {
  entity(id: "influenza") {
    facts(predicate: "hasDisease", direction: IN, origin: [PREDICTED], minProbability: 0.5) {
      nodes {
        subject { id label }
        probability
      }
      pageInfo { hasNextPage endCursor }
    }
  }
}
`,
  `# Stored, predicted or unknown?
query Check {
  check(
    triples: [
      { subject: "jack", predicate: "hasSymptom", object: "fever" }
      { subject: "jack", predicate: "hasDisease", object: "influenza" }
      { subject: "nobody", predicate: "hasDisease", object: "influenza" }
    ]
  ) {
    origin
    probability
    outcome
  }
}
`,
  `# A new patient gets predictions at once, with no training.
mutation AddJill {
  addFacts(
    facts: [
      { subject: "jill", predicate: "hasSymptom", object: "fever" }
      { subject: "jill", predicate: "age", value: 29 }
    ]
  ) {
    subject {
      facts(predicate: "hasDisease", first: 3) {
        nodes {
          object { label }
          probability
          provisional
        }
      }
    }
  }
}
`,
  `# Which stored facts look wrong?
query Flags {
  flags(first: 5) {
    nodes {
      errorProbability
      fact { ...Names }
      suggestions { ...Names probability }
    }
  }
}

fragment Names on Fact {
  subject { label }
  predicate { label }
  object { label }
}
`,
  `# How good is the model at diagnoses, and what did it learn?
query Report {
  model {
    version
    report {
      predicates(predicate: "hasDisease") {
        mrr
        popularityMrr
        rules(first: 5) { summary }
      }
    }
  }
}
`,
];
