package bench

import (
	"fmt"
	"testing"
	"time"
)

// BenchmarkCapacity measures the server alone: the class of `kindlab bench`, on stand-ins. Each size takes one round
// of the script, a minute and a half.
func BenchmarkCapacity(t *testing.B) {
	for _, learners := range []int{200, 2000} {
		t.Run(fmt.Sprint(learners), func(t *testing.B) {
			b := onStandIns(t, Config{Learners: learners, Every: targetEvery, Duration: time.Duration(len(round)) * targetEvery})
			machine := describeMachine()
			for t.Loop() {
				if err := b.class(t.Context(), standInName); err != nil {
					t.Error(err)
				}
			}
			report := b.report(machine)
			if fmt.Print(report); len(report.Errors)+len(report.WrongVerdicts) > 0 {
				t.Fail()
			}
		})
	}
}

// The stand-ins must keep up with the protocols that they imitate.
func TestAClassWorksOnStandIns(t *testing.T) {
	const every = 200 * time.Millisecond
	b := onStandIns(t, Config{Learners: 3, Every: every, Duration: time.Duration(len(round)) * every})
	if err := b.class(t.Context(), standInName); err != nil {
		t.Fatal(err)
	}
	if b.figure(inClass, finished).Max != 3 || b.figure(inClass, verdict).Samples != 3*6 {
		t.Errorf("want 3 learners to finish, with 6 timed verdicts each:\n%s", b.report(""))
	}
}
