/** Works each answer out once, and keeps it for as long as its subject lives. */
export function memoize<Subject extends object, Answer>(
  workOut: (subject: Subject) => Answer,
): (subject: Subject) => Answer {
  const answers = new WeakMap<Subject, Answer>();
  return (subject) => {
    if (!answers.has(subject)) answers.set(subject, workOut(subject));
    return answers.get(subject) as Answer;
  };
}
