package labtest

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// Shard is one of several equal parts of each lab's alternatives, mistakes and mutants. The zero Shard is all of them.
// It is a flag's value, written "2/4".
type Shard struct{ index, count int }

// has reports whether the shard holds a lab's case, counting from 0 in the order of lab.yaml.
// So a case stays in its shard whichever other labs are tested.
func (s Shard) has(position int) bool { return s.count == 0 || position%s.count == s.index-1 }

// Set implements pflag.Value.
func (s *Shard) Set(text string) error {
	before, after, _ := strings.Cut(text, "/")
	index, indexErr := strconv.Atoi(before)
	count, countErr := strconv.Atoi(after)
	if indexErr != nil || countErr != nil || index < 1 || index > count {
		return errors.New("write it as I/N with I from 1 to N, such as 2/4")
	}
	*s = Shard{index, count}
	return nil
}

// String implements pflag.Value.
func (s Shard) String() string {
	if s.count == 0 {
		return ""
	}
	return fmt.Sprintf("%d/%d", s.index, s.count)
}

// Type implements pflag.Value.
func (Shard) Type() string { return "I/N" }
