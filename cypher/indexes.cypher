// A procedure has no index of its own: these let MATCH find the nodes to give it.
// Add one on `id` for each further label that your rules use.
CREATE INDEX ON :Timeline(id);
CREATE INDEX ON :Benefit(id);
CREATE INDEX ON :Relief(id);
CREATE INDEX ON :Condition(id);
CREATE INDEX ON :Obligation(id);
CREATE INDEX ON :Section(id);
CREATE INDEX ON :Source(citation_key);
CREATE INDEX ON :Event(event_id);
