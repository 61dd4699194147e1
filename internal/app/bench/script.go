package bench

import (
	"embed"
	"fmt"
	"regexp"
	"strconv"
	"time"

	"kindlab/internal/attempt"
	"kindlab/internal/check/verdict"
)

//go:embed labs
var labs embed.FS

// The lab's id, and its one step's.
const labID, stepID = "bench", "work"

const (
	pass = string(verdict.Pass)
	fail = string(verdict.Fail)
)

// states holds the state of checks, and of the step, by id.
type states map[string]string

// command is a line that a learner types.
type command struct {
	line string
	// makes is what must hold afterwards. All else must stay as it was.
	makes states
	// timed names the check that the command's one write turns, with no controller in between.
	timed string
}

var (
	unopened = states{stepID: string(attempt.Locked)}
	opened   = states{stepID: string(attempt.Open), "deployed": fail, "scaled": fail, "ready": fail, "configured": fail, "finished": fail}

	// round is repeated. With -v=6 kubectl prints when it sent each request.
	round = []command{
		{"kubectl create deploy web --image=nginx:alpine -v=6", states{"deployed": pass}, "deployed"},
		{line: "kubectl get pods"},
		{"kubectl apply -f settings.yaml -v=6", states{"configured": pass}, "configured"},
		{"kubectl scale deploy web --replicas=3 -v=6", states{"scaled": pass, "ready": pass}, "scaled"},
		{line: "kubectl describe deploy web"},
		{`kubectl patch cm settings -p 'data: {mode: wrong}' -v=6`, states{"configured": fail}, "configured"},
		{"kubectl scale deploy web --replicas=4 -v=6", states{"scaled": fail, "ready": fail}, "scaled"},
		{line: "kubectl get deploy web -o yaml"},
		{"kubectl delete deploy web -v=6", states{"deployed": fail}, "deployed"},
	}

	// solution passes the step from anywhere in a round.
	solution = command{
		line:  "kubectl apply -f settings.yaml -f finished.yaml",
		makes: states{stepID: string(attempt.Passed), "deployed": pass, "scaled": pass, "ready": pass, "configured": pass, "finished": pass},
	}
)

var loggedWrite = regexp.MustCompile(`I\d{4} (\S+) .*"Response" verb="(?:POST|PUT|PATCH|DELETE)".* milliseconds=(\d+)`)

// writeSent reads from kubectl's log when it sent its write. The cluster cannot have changed before then.
// The log gives the time of day in UTC, and entered gives the day.
func writeSent(output []byte, entered time.Time) (time.Time, error) {
	const day = 24 * time.Hour
	m := loggedWrite.FindSubmatch(output)
	if m == nil {
		return time.Time{}, fmt.Errorf("kubectl logged no write: %q", output)
	}
	clock, err := time.Parse(time.TimeOnly, string(m[1]))
	if err != nil {
		return time.Time{}, err
	}
	took, err := strconv.Atoi(string(m[2]))
	if err != nil {
		return time.Time{}, err
	}
	answered := entered.Add((clock.Sub(clock.Truncate(day)) - entered.Sub(entered.Truncate(day)) + day) % day)
	if answered.Sub(entered) > patience {
		return time.Time{}, fmt.Errorf("the sandbox's clock is not this machine's: it said %s at %s", m[1], entered.UTC().Format(time.TimeOnly))
	}
	return answered.Add(-time.Duration(took) * time.Millisecond), nil
}
