// Annotates up to 50,000 grants that are not yet annotated as of $now, in one transaction.
// Repeat it until `updated` is 0. If it is interrupted, run it again: finished chunks stay done.
// A grant with a bad date gets a status too, so it does not come round again.
MATCH (g:Grant)
WHERE g.lock_in_as_of IS NULL OR g.lock_in_as_of <> $now
WITH g LIMIT 50000
WITH collect(g) AS grants
CALL timeline.annotate(grants, 'P24M', $now, {compute: 'lock_in', date_property: 'granted_on'})
YIELD updated, skipped, problems
RETURN updated, skipped, problems;
