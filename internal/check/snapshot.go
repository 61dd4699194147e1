package check

import "encoding/json"

// Snapshot holds the objects that opening() can read, by kind as the lab spells it. It round-trips through JSON.
type Snapshot map[string][]json.RawMessage
