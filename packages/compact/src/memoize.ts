/** Caches a function's answer for each object, until that object is garbage collected. */
export function memoize<Subject extends object, Answer>(
  workOut: (subject: Subject) => Answer,
): (subject: Subject) => Answer {
  const answers = new WeakMap<Subject, Answer>();
  return (subject) => {
    if (!answers.has(subject)) answers.set(subject, workOut(subject));
    return answers.get(subject) as Answer;
  };
}
