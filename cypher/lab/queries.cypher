// Annotate the windows
// Run this first. Lab's styles cannot compute with dates, so they read what this writes.
MATCH (rule)-->(:Timeline)
WITH collect(DISTINCT rule) AS rules
CALL timeline.annotate_windows(rules, date()) YIELD updated, skipped, problems
RETURN updated, skipped, problems;

// Rules, their windows and their exclusions
// Squares are windows. A grey rule is not in force, and an orange edge is an exclusion.
MATCH (rule)-[edge]->(other)
WHERE other:Timeline OR type(edge) IN ['EXCLUDES', 'MUTUALLY_EXCLUSIVE_WITH']
RETURN rule, edge, other;

// Exclusions and the lock-ins behind them
// A claim shuts out the other rule for as long as one of its lock-ins runs.
MATCH (rule)-[exclusion:EXCLUDES|MUTUALLY_EXCLUSIVE_WITH]->(other)
OPTIONAL MATCH (rule)-[edge:LOCKS_IN_FOR_PERIOD]->(window:Timeline)
RETURN rule, exclusion, other, edge, window;

// Annotate the grants
// Writes each grant's lock-in on it, as of today.
MATCH (g:Grant)
WITH collect(g) AS grants
CALL timeline.annotate(grants, 'P24M', date(), {compute: 'lock_in', date_property: 'granted_on'})
YIELD updated, skipped, problems
RETURN updated, skipped, problems;

// Grants by state
// Blue is running and grey is not. Amber is in doubt, and a pink triangle has a bad date.
MATCH (g:Grant)
RETURN g;

// Faults in the graph
// An empty result means that none was found.
MATCH (n)
WITH collect(n) AS nodes
CALL timeline.lint(nodes) YIELD code, severity, subject, description
RETURN code, severity, subject, description;
